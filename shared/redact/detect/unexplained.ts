import { textBefore } from '../chars';
import { looksRandom } from '../values';
import { decodeRun } from '../views/binary';
import type { Layer } from '../views/layers';
import { tokenAt, type Findings } from './finding';

const LENGTH = { min: 20, max: 4096 };
/** What comes before says that it is an id, a checksum or public. */
const EXPLAINED =
  /(?:id|ids|id-2|etag|sha\d*|md5|crc32c?|hash|checksum|digest|fingerprint|thumbprint|commit|revision|version|h1|zh|nonce|trace\w*|correlation\S*|certificate\S*|ssh-\w+|nistp\d+|next\w*|page_?token)\W{1,8}(?:\w+-)?$/i;

/** Lists what looks like a key but matched no rule, for a person to judge. */
export function findUnexplained({ text, runs }: Layer, found: Findings): void {
  for (const run of runs) {
    const { start, end } = run;
    if (end - start < LENGTH.min || end - start > LENGTH.max) continue;
    const isPath = /[/_-][a-z]{4,}[/_-]|^[a-z]{3,}[/_-]/.test(text.slice(start, end));
    const token = isPath ? tokenAt(text, run.core.start, run.core.end) : tokenAt(text, start, end);
    if (token.value.length < LENGTH.min || !looksRandom(token.value) || /^\d{14}/.test(token.value)) continue;
    if (EXPLAINED.test(textBefore(text, token.start, 40)) || decodeRun(text, run)) continue;
    found.add(token, 'unexplained', 'Looks random', token.start);
  }
}
