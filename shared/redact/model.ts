import type { SanitizedText } from '../base/sanitized-text';
import type { Block, BlockSource, LineRange } from '../parse/block';

export const SECRET_KINDS = [
  'password',
  'token',
  'key',
  'private-key',
  'cookie',
  'signature',
  'hash',
  'variable',
  'secret',
  'custom',
] as const;
export const IDENTIFIER_KINDS = [
  'email',
  'user',
  'person',
  'phone',
  'host',
  'ip',
  'account',
  'subscription',
  'tenant',
  'project',
  'setting',
] as const;

type SecretKind = (typeof SECRET_KINDS)[number];
export type IdentifierKind = (typeof IDENTIFIER_KINDS)[number];
/**
 * `unexplained` values look random but match no rule. They are listed for review, and stay unless chosen. A `name`
 * is never in an inventory: names are only looked for when a log is anonymized.
 */
export type Kind = SecretKind | IdentifierKind | 'unexplained' | 'name';
export type Category = 'secret' | 'identifier' | 'review' | 'name';

const CATEGORIES = new Map<Kind, Category>([
  ['unexplained', 'review'],
  ['name', 'name'],
  ...IDENTIFIER_KINDS.map((kind) => [kind, 'identifier'] as const),
]);

export function categoryOf(kind: Kind): Category {
  return CATEGORIES.get(kind) ?? 'secret';
}

/** A short or common value with the text that led up to it, such as `password=` and `admin`. */
export interface Site {
  before: string;
  text: string;
}

/** One distinct value. */
export interface Entry {
  /** Decoded: as its owner would type it. */
  value: string;
  kind: Kind;
  /** Such as `REDACTED-password-3`: numbered by the line where it was recognised, never derived from the value. */
  alias: string;
  /** Why it was taken, in a few words that quote no value. */
  reason: string;
  /** Where it was recognised, which may be after its first occurrence. Null for a value that the user gave. */
  line: number | null;
  /** False for a short or common value, which is replaced only at its sites. */
  everywhere: boolean;
  sites: Site[];
  /** For a name: the vendor's types, attributes and operations that happen to hold it, and stay whole. */
  staysIn?: string[];
}

/** What the user adds to the built-in rules. */
export interface UserRules {
  /** Texts to remove wherever they occur. */
  words: string[];
  /** Regular expressions. The first group, or else the whole match, is the secret. */
  patterns: string[];
  /** Further key names whose values are secret. */
  names: string[];
  /** Values that are never removed. */
  exceptions: string[];
}

export const NO_RULES: UserRules = { words: [], patterns: [], names: [], exceptions: [] };

/** A value to remove that came from outside the log, such as a state file. */
export interface KnownSecret {
  value: string;
  reason: string;
}

/** What a scan found. Plain data, and as sensitive as the log itself. */
export interface Inventory {
  entries: Entry[];
  rules: UserRules;
}

/** What the user decided about an inventory. */
export interface Choices {
  keepKinds: IdentifierKind[];
  /** Values that stay although they were found. */
  keep: string[];
  /** Values that go although their kind stays. */
  redact: string[];
  /** Also drops every HTTP body and all but harmless headers. */
  strict: boolean;
}

export const DEFAULT_CHOICES: Choices = { keepKinds: [], keep: [], redact: [], strict: false };
/** For a terminal, which its user reads rather than shares. */
export const ONLY_SECRETS: Choices = { ...DEFAULT_CHOICES, keepKinds: [...IDENTIFIER_KINDS] };

export function isRedacted(entry: Pick<Entry, 'kind' | 'value'>, choices: Choices): boolean {
  if (choices.redact.includes(entry.value)) return true;
  if (entry.kind === 'unexplained' || choices.keep.includes(entry.value)) return false;
  return !choices.keepKinds.some((kind) => kind === entry.kind);
}

/** Takes the secrets out of a text that is to be shown. */
export type Mask = (text: string) => SanitizedText;

export interface SanitizedBlock extends Block {
  text: SanitizedText;
}

export interface SanitizedLog extends BlockSource {
  blocks(range?: LineRange): AsyncIterable<SanitizedBlock>;
}

/** How much of one kind a sanitized log lost. */
export interface Removal {
  kind: Kind;
  values: number;
  occurrences: number;
}

/** What a sanitized log still holds, although it was found. */
export interface Kept {
  /** Values that look random, and are listed for review. */
  unexplained: number;
  /** Secrets that the user chose to keep. */
  secrets: number;
}
