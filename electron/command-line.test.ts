import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { filesNamedIn } from './command-line';

test('leaves out the switches, and the folder of an unpackaged app', () => {
  expect(filesNamedIn(['electron', '--no-sandbox', '.', 'a b.log'], true)).toEqual([resolve('a b.log')]);
  expect(filesNamedIn(['walkbench', 'a.log', '--lang=de'], false)).toEqual([resolve('a.log')]);
});

test('takes the file URL that a desktop passes', () => {
  expect(filesNamedIn(['walkbench', pathToFileURL('é 1.log').href], false)).toEqual([resolve('é 1.log')]);
});
