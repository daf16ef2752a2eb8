import { expect, test } from 'vitest';
import { rowAfterKey, sortRows } from './table';

const rows = [
  { name: 'web[10]', ms: 5 },
  { name: 'web[2]', ms: null },
  { name: 'db', ms: 5 },
  { name: 'Cache', ms: 40 },
];
const columns = [
  { title: 'Name', sortBy: (row) => row.name },
  { title: 'Time', sortBy: (row) => row.ms },
];
const names = (column: string, descending: boolean) =>
  sortRows(rows, columns, { column, descending }).map(({ name }) => name);

test('texts sort as people count', () => {
  expect(names('Name', false)).toEqual(['Cache', 'db', 'web[2]', 'web[10]']);
});

test('ties keep their order and unknown values go last, in both directions', () => {
  expect(names('Time', false)).toEqual(['web[10]', 'db', 'Cache', 'web[2]']);
  expect(names('Time', true)).toEqual(['Cache', 'web[10]', 'db', 'web[2]']);
});

test('navigation keys stay within the rows', () => {
  expect(rowAfterKey('ArrowDown', -1, 50, 20)).toBe(0);
  expect(rowAfterKey('PageDown', 45, 50, 20)).toBe(49);
  expect(rowAfterKey('PageUp', 5, 50, 20)).toBe(0);
  expect(rowAfterKey('End', -1, 0, 20)).toBeNull();
  expect(rowAfterKey('x', 5, 50, 20)).toBeNull();
});
