import { charSet, fromTheEnd, isAt, matchAt, matchesAt, textBefore } from '../chars';
import { looksRandom } from '../values';
import type { Layer } from '../decode/layers';
import { tokenAt, type FoundValues, type Token } from './rule';
import { isEvidence } from './evidence';
import { isDescriptive } from './key-names';

const LENGTH = { min: 16, minForReview: 20, max: 4096 };
/** What comes before says that it is an id, a checksum or public. */
const explanationIn = fromTheEnd(
  /(?:(?:id|ids|id[-_]2|etag|sha\d*|md5|crc32c?|hash|checksum|digest|fingerprint|thumbprint|commit|revision|version|h1|zh|nonce|ref \w|ssh-\w+|nistp\d+|marker|cursor|(?:trace|correlation|cert|public|authority|next|page|continuation|skip|idempotency|request)[\w-]*)\W{1,8}(?:\w+-)?|version: \S+ +|\/var\/folders\/\w+\/|\.terragrunt-cache\/\S*|ssh-)$/i,
);
const keyEnding = fromTheEnd(/(?<![\w\\])([A-Za-z][\w.-]*)(?:"? *[:=] *["']?|>)$/);
/** The clouds' own tracing headers, a plugin's prefix, and the keys of git's and Docker's hashes. */
const OPEN_KEY =
  /(?:^|header\.)(?:x.(?:ms|amz|goog|guploader|azure|github|cache|served|debug)|cf.ray)|terraform-provider|_v\d|^(?:image|parent|layers?|container|sandbox\w*|before|after|head|tree|input|output)$/i;
/** The last character of what `keyEnding` takes. */
const AFTER_KEY = charSet(/[:= "'>]/);
const END_OF_VALUE = /["'<&;,}\]\s]|$/y;

/** What looks like a key but matched no rule: taken if it is the whole value of a setting, else listed for review. */
export function findUnexplained({ text, runs }: Layer, found: FoundValues): void {
  for (const run of runs.dense()) {
    const { start, end } = run;
    // After an escape, the layer that undoes it sees where the run really starts.
    if (run.isText || end - start > LENGTH.max || text[start - 1] === '\\' || text[start - 1] === '%')
      continue;
    // Most runs are names in camel case, which are short and no setting's value.
    const mayHaveKey = isAt(AFTER_KEY, text, start - 1);
    if (!mayHaveKey && end - start < LENGTH.minForReview) continue;
    const isPath =
      /[/_-][a-z]{4,}[/_-]|^[a-z]{3,}[/-]/.test(text.slice(start, end)) &&
      !looksRandom(text.slice(start, run.core.start));
    const token = isPath ? tokenAt(text, run.core.start, run.core.end) : tokenAt(text, start, end);
    if (token.value.length < LENGTH.min || /^\d{14}/.test(token.value)) continue;
    // A plan pads its keys, to line the values up.
    const before = textBefore(text, token.start, 160)
      .replace(/ {2,}(?== )/, ' ')
      .slice(-60);
    if (explanationIn(before) || !looksRandom(token.value)) continue;
    const key = matchesAt(END_OF_VALUE, text, token.end) ? keyEnding(before)?.[1] : undefined;
    if (key && isEvidence(token.value, () => labelBeside(text, token) ?? key)) continue;
    if (key && isCredential(key, before, token))
      found.add(token, 'secret', `Random value of ${key}`, token.start);
    else if (token.value.length >= LENGTH.minForReview)
      found.add(token, 'unexplained', 'Looks random', token.start);
  }
}

/** Hex is mostly a checksum or an id, except in an API's own headers and documents. */
function isCredential(key: string, before: string, { value }: Token): boolean {
  if (isDescriptive(key.replace(/value$/i, '')) || key.length < 3 || looksRandom(key) || OPEN_KEY.test(key))
    return false;
  const isFromApi = /^x-|\.header\./i.test(key) || (value.length >= 32 && before.includes(`"${key}"`));
  return isFromApi || (/[a-z]/.test(value) && /[A-Z]/.test(value));
}

/** The name in `{"name": "GIT_COMMIT", "value": "x"}`, in either order. */
function labelBeside(text: string, { start, end }: Token): string | undefined {
  const before = /"(?:name|key)": *"([\w.-]+)",\s*"value": *"$/i.exec(
    text.slice(Math.max(0, start - 120), start),
  );
  const isValue = /"value": *"$/i.test(textBefore(text, start, 12));
  return (before ?? (isValue ? matchAt(/",\s*"(?:name|key)": *"([\w.-]+)"/iy, text, end) : null))?.[1];
}
