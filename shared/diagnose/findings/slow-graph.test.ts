import { expect, test } from 'vitest';
import { findingsOf, type Story } from '../testing/story';

const building = (seconds: number): Story => ({
  steps: [{ address: 'acme_crate.pears', start: 20, end: 30 }],
  lines: [
    [1, '[TRACE] Executing graph transform *terraform.ReferenceTransformer'],
    [1 + seconds, '[TRACE] Completed graph transform *terraform.ReferenceTransformer (no changes)'],
  ],
});

test('names the costly transform, and lets a quick one pass', () => {
  expect(findingsOf('slow-graph', building(12))[0].details[0]).toContain('ReferenceTransformer');
  expect(findingsOf('slow-graph', building(1))).toEqual([]);
});
