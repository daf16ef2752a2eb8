import { serviceOf } from '../store/client';
import type { service } from './service';

export const secretsService = serviceOf<typeof service>('secrets');
