import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** An unpackaged Electron takes the app's folder as its first argument. Linux desktops pass file URLs. */
export function filesNamedIn(argv: string[], namesAppFolder: boolean): string[] {
  return argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .slice(namesAppFolder ? 1 : 0)
    .map((argument) => (argument.startsWith('file://') ? fileURLToPath(argument) : resolve(argument)));
}
