import { Refusal } from '../../shared/refusal';

/** Chromium reports a full disk as an exceeded quota, or as a failure to write a large value's file. */
const OUT_OF_SPACE = /QuotaExceeded|Failed to write blobs|NO_SPACE/;

export function explainStorageFailure(error: Error & { inner?: Error }): never {
  if (!OUT_OF_SPACE.test(`${String(error)} ${String(error.inner)}`)) throw error;
  throw new Refusal('There is no room left to store the log. Free some disk space, or delete a case.');
}
