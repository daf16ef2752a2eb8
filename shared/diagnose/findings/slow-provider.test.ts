import { expect, test } from 'vitest';
import { findingsOf, type Story } from '../testing/story';

const configuring = (seconds: number): Story => ({
  steps: [
    { address: 'provider["registry.test/acme/acme"]', start: 0, end: seconds },
    { address: 'acme_crate.pears', start: seconds, end: 30 },
  ],
});

test('names a provider that is slow to configure, and lets a quick one pass', () => {
  expect(findingsOf('slow-provider', configuring(12))).toMatchObject([
    { title: 'The acme provider was slow to get ready' },
  ]);
  expect(findingsOf('slow-provider', configuring(1))).toEqual([]);
});
