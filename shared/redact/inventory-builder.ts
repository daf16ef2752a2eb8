import { detach } from '../base/detach';
import { formatCount } from '../base/format';
import { Refusal } from '../base/refusal';
import { categoryOf, type Entry, type Kind } from './model';
import type { ScanResult } from './scan-task';

const MAX_UNEXPLAINED = 1000;
const MAX_VALUES = 1_000_000;
const TOO_MANY = `The log holds more than the limit of ${formatCount(MAX_VALUES)} distinct secrets and identifiers. Cut it into parts.`;
const ALIAS = /^REDACTED-([a-z-]+)-(\d+)$/;
/** Kinds that say only where a value stood. A later finding may know better. */
const VAGUE_KINDS: Kind[] = ['secret', 'variable'];

function rank(kind: Kind): number {
  const category = categoryOf(kind);
  if (category !== 'secret') return Number(category === 'identifier');
  return VAGUE_KINDS.includes(kind) ? 2 : 3;
}

/** Keeps one entry for each distinct value, and hands out the aliases. */
export class InventoryBuilder {
  private readonly byValue = new Map<string, Entry>();
  private readonly knownSites = new Set<string>();
  private readonly lastNumber = new Map<string, number>();
  private readonly reasons = new Map<string, string>();
  private unexplained = 0;

  constructor(
    private readonly exceptions: string[],
    entries: Entry[] = [],
  ) {
    for (const entry of entries) {
      if (!exceptions.includes(entry.value))
        this.byValue.set(entry.value, { ...entry, sites: [...entry.sites] });
      this.reserve(entry.alias);
    }
  }

  /** A log that was sanitized before keeps its aliases, so new values get other numbers. */
  private reserve(alias: string): void {
    const [, kind, number] = ALIAS.exec(alias) ?? [];
    if (kind) this.lastNumber.set(kind, Math.max(Number(number), this.lastNumber.get(kind) ?? 0));
  }

  /** Gives the entries of the sightings that it has taken. */
  addAll({ sightings, aliases }: ScanResult): Entry[] {
    for (const alias of aliases) this.reserve(alias);
    return sightings.map((sighting) => this.add(sighting)).filter((entry) => entry !== null);
  }

  add(sighting: Omit<Entry, 'alias'>): Entry | null {
    const { value, kind, reason, everywhere } = sighting;
    let entry = this.byValue.get(value);
    if (!entry) {
      if (this.exceptions.includes(value) || (kind === 'unexplained' && ++this.unexplained > MAX_UNEXPLAINED))
        return null;
      if (this.byValue.size >= MAX_VALUES) throw new Refusal(TOO_MANY);
      entry = {
        value: detach(value),
        kind,
        alias: '',
        reason: this.shared(reason),
        line: sighting.line,
        everywhere,
        sites: [],
      };
      this.byValue.set(entry.value, entry);
    } else if (rank(kind) > rank(entry.kind)) {
      const keepsAlias = categoryOf(entry.kind) === 'secret';
      if (entry.kind === 'unexplained') entry.everywhere = everywhere;
      Object.assign(entry, { kind, reason: detach(reason), alias: keepsAlias ? entry.alias : '' });
    }
    if (kind !== 'unexplained') entry.everywhere ||= everywhere;
    if ((sighting.line ?? Infinity) < (entry.line ?? 0)) entry.line = sighting.line;
    for (const { before, text } of sighting.sites) {
      const key = `${before}\0${text}`;
      if (this.knownSites.has(key)) continue;
      this.knownSites.add(detach(key));
      entry.sites.push({ before: detach(before), text: detach(text) });
    }
    return entry;
  }

  /** Thousands of values have the same reason. */
  private shared(reason: string): string {
    const kept = this.reasons.get(reason) ?? detach(reason);
    this.reasons.set(kept, kept);
    return kept;
  }

  /** Aliases are given last, when each value's kind is settled. */
  named(entry: Entry): Entry {
    if (entry.alias) return entry;
    const label = entry.kind === 'unexplained' ? 'value' : entry.kind;
    const number = (this.lastNumber.get(label) ?? 0) + 1;
    this.lastNumber.set(label, number);
    entry.alias = `REDACTED-${label}-${number}`;
    return entry;
  }

  /** By line, so that the aliases do not depend on where the log was cut into blocks. */
  entries(): Entry[] {
    const lineOf = ({ line }: Entry): number => line ?? Number.MAX_SAFE_INTEGER;
    return [...this.byValue.values()].sort((a, b) => lineOf(a) - lineOf(b)).map((entry) => this.named(entry));
  }
}
