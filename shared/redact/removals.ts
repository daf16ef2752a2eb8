import { ownWords, stillSanitized, type SanitizedText } from '../base/sanitized-text';
import { plural } from '../base/format';
import type { Hit } from './hits/hit-finder';
import { IDENTIFIER_KINDS, SECRET_KINDS, type Entry, type Kept, type Kind, type Removal } from './model';
import { describeDropped, type Dropped } from './strict/dropped';

export const NO_GUARANTEE = ownWords`Detection cannot be a guarantee: read the result before you share it.`;

/** In the order in which they are listed. */
export const KINDS: Kind[] = [...SECRET_KINDS, ...IDENTIFIER_KINDS, 'name', 'unexplained'];

/** What one value of each kind is called, and several. */
export const KIND_NAMES: Record<Kind, [one: string, many: string]> = {
  password: ['password', 'passwords'],
  token: ['token', 'tokens'],
  key: ['key', 'keys'],
  'private-key': ['private key', 'private keys'],
  cookie: ['cookie', 'cookies'],
  signature: ['signature', 'signatures'],
  hash: ['password hash', 'password hashes'],
  variable: ['variable value', 'variable values'],
  secret: ['stored secret', 'stored secrets'],
  custom: ['value of your own', 'values of your own'],
  email: ['email', 'emails'],
  user: ['user name', 'user names'],
  person: ['personal detail', 'personal details'],
  phone: ['phone number', 'phone numbers'],
  host: ['machine name', 'machine names'],
  ip: ['IP address', 'IP addresses'],
  account: ['account id', 'account ids'],
  subscription: ['subscription id', 'subscription ids'],
  tenant: ['tenant id', 'tenant ids'],
  project: ['project id', 'project ids'],
  setting: ['name in a variable', 'names in variables'],
  name: ['name', 'names'],
  unexplained: ['unexplained value', 'unexplained values'],
};

/** Counts what one reading of a log loses. */
export class RemovalTally {
  private readonly removed = new Set<Entry>();
  private readonly byKind = new Map(KINDS.map((kind) => [kind, { kind, values: 0, occurrences: 0 }]));

  add(hits: Hit[]): void {
    for (const { entry, continues } of hits) {
      if (continues) continue;
      const [removal, known] = [this.byKind.get(entry.kind) as Removal, this.removed.size];
      removal.values += this.removed.add(entry).size - known;
      removal.occurrences++;
    }
  }

  removals(): Removal[] {
    return [...this.byKind.values()].filter(({ values }) => values > 0);
  }
}

/** `Removed 2 passwords and 1 email, in 14 places.` */
export function describeRemovals(removals: Removal[], dropped: Dropped | null = null): SanitizedText {
  const values = describeValues(removals);
  return dropped ? stillSanitized(`${values} ${describeDropped(dropped)}`) : values;
}

function describeValues(removals: Removal[]): SanitizedText {
  if (removals.length === 0) return ownWords`Found nothing to remove.`;
  const kinds = removals.map(({ kind, values }) => plural(values, ...KIND_NAMES[kind]));
  const places = removals.reduce((sum, { occurrences }) => sum + occurrences, 0);
  return stillSanitized(
    `Removed ${new Intl.ListFormat('en-GB').format(kinds)}, in ${plural(places, 'place')}.`,
  );
}

/** `Kept 1 secret that you chose to keep, and 3 values that look random but match no rule.` Null if there are none. */
export function describeKept({ secrets, unexplained }: Kept): SanitizedText | null {
  const parts = [
    secrets > 0 && `${plural(secrets, 'secret')} that you chose to keep`,
    unexplained > 0 &&
      `${plural(unexplained, 'value that looks random but matches', 'values that look random but match')} no rule`,
  ].filter(Boolean);
  return parts.length > 0 ? stillSanitized(`Kept ${parts.join(', and ')}.`) : null;
}
