import { serviceOf } from '../store/client';
import type { service } from './service';

export const logService = serviceOf<typeof service>('log');
