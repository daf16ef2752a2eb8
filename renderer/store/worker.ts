import { expose } from 'comlink';
// First, because it sets zod up for the content security policy before any schema is built.
import '../../shared/ipc/requests';
import { service as store } from './service';

const found = import.meta.glob<object>(['../*/service.ts', '!../store/*'], {
  eager: true,
  import: 'service',
});
const features = Object.entries(found).map(([path, service]) => [path.split('/')[1], service] as const);

expose({ store, ...Object.fromEntries(features) });
