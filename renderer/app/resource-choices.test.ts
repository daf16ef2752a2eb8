import { expect, test } from 'vitest';
import { fixtureRun } from '../../shared/testing/runs';
import { isTroubled, resourceChoices } from './resource-choices';

test('the failed resource leads, and each one that it held up is listed once', async () => {
  const [failed, ...skipped] = resourceChoices(await fixtureRun('console-fail-tf-1.9.8'))
    .filter(isTroubled)
    .map(({ span }) => `${span.status} ${span.address}`);
  expect(failed).toBe('failed null_resource.database');
  expect(skipped).toContain('skipped null_resource.migrate');
  expect(skipped).toEqual([...new Set(skipped)]);
});
