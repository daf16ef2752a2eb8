import { join } from 'node:path';

export function fromRoot(...parts: string[]): string {
  return join(import.meta.dirname, '..', ...parts);
}
