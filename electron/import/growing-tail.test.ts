import { expect, test } from 'vitest';
import { GrowingTail } from './growing-tail';

const block = (firstLine, text) => ({
  firstLine,
  lineCount: text.split('\n').length - 1,
  text,
  wrapWidth: null,
});

test('replaces the last stored block only once it has as many lines again', () => {
  const tail = new GrowingTail({ lines: 5, lastBlock: { index: 7, firstLine: 4 } });
  expect(tail.add(block(1, '1\n2\n'))).toBeNull();
  expect(tail.add(block(3, '3\n4\n'))).toBeNull();
  expect(tail.add(block(5, '5\n6\n'))).toEqual({ index: 7, block: block(4, '4\n5\n6\n') });
  expect(tail.add(block(7, '7\n'))).toEqual({ index: 7, block: block(4, '4\n5\n6\n7\n') });
});

test('starts another block when the last is full', () => {
  const tail = new GrowingTail({ lines: 1, lastBlock: { index: 0, firstLine: 1 } });
  tail.add(block(1, `${'x'.repeat(2 ** 20)}\n`));
  expect(tail.add(block(2, '2\n'))).toEqual({ index: 1, block: block(2, '2\n') });
});
