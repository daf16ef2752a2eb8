import { HTTP_ANCHORS } from '../../http/forms';
import { textBefore } from '../chars';
import { categoryOf, type Kind, type Site, type UserRules } from '../model';
import { isCommon, isDistinctive, isDistinctiveLine, isPlaceholder } from '../values';
import { fromBase64 } from '../decode/binary';
import { layersOf, type Layer } from '../decode/layers';
import { AnchorSearch } from './anchors';
import { nameRule } from './by-key-name';

import { COMMAND_PASSWORDS } from './command-passwords';
import { DocumentReader, valuesInside } from './documents';
import type { Endpoint } from './endpoints';
import { FoundValues, tokenAt, type FoundValue, type Rule } from './rule';
import { IP_ADDRESS_RULES, findEmails, IDENTIFIER_PATTERNS } from './identifiers';
import { KeyNames } from './key-names';
import { compilePatternRule } from './pattern-rule';
import { privateKeyRule } from './private-keys';
import { provisionerRule } from './provisioners';
import { CREDENTIAL_SHAPES } from './credential-shapes';
import { findUnexplained } from './unexplained';
import { urlTokenRule } from './url-tokens';
import { variableRule } from './variables';
import { VENDOR_TOKENS } from './vendor-tokens';
import { chpasswdRule, secretManifestRule, userListRule } from './yaml';

export const PATTERN_RULES = [
  ...VENDOR_TOKENS,
  ...CREDENTIAL_SHAPES,
  ...COMMAND_PASSWORDS,
  ...IDENTIFIER_PATTERNS,
];

const PATTERN_READERS = PATTERN_RULES.map(compilePatternRule);
const MAX_LEAD = 48;

/** One occurrence of a value that a rule recognised. */
export interface Sighting {
  value: string;
  kind: Kind;
  reason: string;
  /** In the text that was read. */
  offset: number;
  everywhere: boolean;
  sites: Site[];
}

const httpReader: Rule = {
  anchors: HTTP_ANCHORS,
  read(text, _at, found) {
    found.spansRecords = true;
    return text.length;
  },
};

let latest: { rules: string; detector: Detector } | undefined;

/** A detector is slow to build, so the latest is kept. */
export function detectorFor(userRules: UserRules): Detector {
  const rules = JSON.stringify([userRules.patterns, userRules.names]);
  if (latest?.rules !== rules) latest = { rules, detector: new Detector(userRules) };
  return latest.detector;
}

/** Recognises secrets and identifiers in a text, through all its layers. */
export class Detector {
  private readonly names: KeyNames;
  private readonly anchors: AnchorSearch;
  private readonly patterns: RegExp[];

  constructor(rules: UserRules) {
    this.names = new KeyNames(rules.names);
    this.patterns = rules.patterns.map((pattern) => new RegExp(pattern, 'dgm'));
    this.anchors = new AnchorSearch([
      ...PATTERN_READERS,
      ...IP_ADDRESS_RULES,
      variableRule(this.names),
      nameRule(this.names, rules.names),
      privateKeyRule,
      urlTokenRule,
      chpasswdRule,
      secretManifestRule,
      userListRule,
      provisionerRule,
      httpReader,
    ]);
  }

  /**
   * `endpoint` is set where the text is one message to or from an API that carries secrets. Tells whether the text
   * holds an HTTP message, or something else that only makes sense with its records put together.
   */
  detect(
    text: string,
    endpoint: Endpoint | null,
    visit: (sighting: Sighting) => void,
  ): { spansRecords: boolean } {
    let spansRecords = false;
    const valueAt = new Map<number, string>();
    for (const layer of layersOf(text, (joins) => [joins.certain()])) {
      const found = this.read(layer, endpoint);
      spansRecords ||= found.spansRecords;
      let values: Set<string> | undefined;
      for (const finding of found.list) {
        // Found under its key as base64, and by its position as what that says: one secret, one alias.
        const decoded = fromBase64(finding.value);
        if (decoded && (values ??= new Set(found.list.map(({ value }) => value))).has(decoded)) continue;
        if (isPlaceholder(finding.value) || isWholeKey(finding.value)) continue;
        const offset = layer.toOriginal(finding)[0]?.start ?? 0;
        // Undoing `%26` makes a value seem to end at its own `&`.
        const outer = valueAt.get(offset);
        if (layer.depth > 0 && outer !== finding.value && outer?.startsWith(finding.value)) continue;
        if (finding.kind !== 'unexplained') valueAt.set(offset, finding.value);
        sightingsOf(finding, layer.text, offset).forEach((sighting) => visit(sighting));
      }
    }
    return { spansRecords };
  }

  private read(layer: Layer, endpoint: Endpoint | null): FoundValues {
    const { text } = layer;
    const found = new FoundValues();
    this.anchors.run(text, found);
    new DocumentReader(text, this.names, found).readAll(endpoint);
    findEmails(text, found);
    for (const pattern of this.patterns) {
      for (const { indices } of text.matchAll(pattern)) {
        const [start, end] = indices?.[1] ?? indices?.[0] ?? [0, 0];
        found.add(tokenAt(text, start, end), 'custom', 'Your pattern', (indices?.[0]?.[0] ?? start) - 8);
      }
    }
    findUnexplained(layer, found);
    return found;
  }
}

/** The private key's own rule takes its body, so that one key is one entry however it was met. */
function isWholeKey(value: string): boolean {
  return /^\s*-----BEGIN [A-Z ]*PRIVATE KEY-----[\w+/=\s]*(?:-----END [A-Z ]+-----\s*)?$/.test(value);
}

function sightingsOf(finding: FoundValue, text: string, offset: number): Sighting[] {
  const { kind, reason, scope, keyStart, lines } = finding;
  // A file's last line break is no part of the secret in it.
  const value = finding.value.trim();
  const everywhere = scope !== 'here' && isDistinctive(value, kind);
  if (!everywhere && scope === 'elsewhere') return [];
  const siteOf = (start: number, end: number, lead: number): Site => ({
    before: textBefore(text, start, Math.min(MAX_LEAD, Math.max(0, lead))),
    text: text.slice(start, end),
  });
  const sites = lines
    ? lines
        // A blank line or a lone bracket gives nothing away, and its site would be any line with that margin.
        .filter((line) => /[\p{L}\p{N}]/u.test(line.value))
        .filter((line) => !everywhere || !isDistinctiveLine(line.value))
        .map((line) => siteOf(line.start, line.end, 8))
    : everywhere
      ? []
      : [siteOf(finding.start, finding.end, finding.start - keyStart)];
  if (kind === 'user' && scope === 'anywhere' && !everywhere && value.length > 2 && !isCommon(value)) {
    // A short user name still gives its owner away as a folder's name.
    sites.push({ before: '/', text: value }, { before: '\\', text: value });
  }
  const members = scope === 'here' || categoryOf(kind) !== 'secret' ? [] : valuesInside(value);
  const sightings = [{ value, kind, reason, offset, everywhere, sites }];
  for (const member of members) {
    if (isDistinctive(member, kind) && !isPlaceholder(member) && !isWholeKey(member))
      sightings.push({ value: member, kind, reason, offset, everywhere: true, sites: [] });
  }
  return sightings;
}
