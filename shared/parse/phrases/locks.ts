import { phrase } from '../phrase';

const SINCE_0_12 = 'terraform 0.12+, opentofu';

/** The lock is the next thing that an operation needs. At DEBUG nothing else announces it. */
export const OPERATION_STARTED = phrase({
  'backend/local: starting {} operation': 'terraform 0.9+, opentofu',
});

/** Before its logger had a name of its own, the s3 backend's lines were core's. */
export const S3_LOGGER = phrase({ 'backend-s3: {said}': 'terraform 1.6+' });

export const LOCK_REQUESTED = phrase({ 'backend/local: requesting state lock': SINCE_0_12 });

export const LOCK_TRIED = phrase({
  'statemgr.Filesystem: locking {target} using ': SINCE_0_12,
  'statemgr.Filesystem: locking {target}': SINCE_0_12,
  'Attempting to lock remote state': 'terraform 1.10+',
  'Locking remote state': 'terraform 1.6-1.9',
});

/** Most backends log no grant, but core does these only once it has the lock. */
export const LOCK_GRANTED = phrase({
  'statemgr.Filesystem: writing lock metadata': SINCE_0_12,
  'backend/local: reading ': SINCE_0_12,
  'backend/local: retrieving ': 'terraform 0.12-1.0',
  'backend/local: building ': 'terraform 0.12-1.0',
  'backend/local: populating ': 'terraform 1.1+, opentofu',
  'Locked remote state': 'terraform 1.10+',
  'Downloading remote state': 'terraform 1.6+',
  'Unlocking remote state': 'terraform 1.6-1.9',
});

/** The terminal says this when a lock takes more than 400 ms. */
export const LOCK_AWAITED = phrase({ 'Acquiring state lock.': 'terraform 0.9+, opentofu' });

/** Some commands print these with no `Error:` before them. */
export const BARE_LOCK_ERROR = phrase({
  'Error locking state: ': 'terraform 0.9-1.0',
  'Error acquiring the state lock': 'terraform 0.9+, opentofu',
  'Error releasing the state lock': 'terraform 0.9+, opentofu',
  'Failed to unlock state: ': 'terraform 0.9+, opentofu',
});
