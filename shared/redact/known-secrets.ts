import { Refusal } from '../base/refusal';
import { lineEnd, matchAt } from './chars';
import { detectorFor } from './detect/detect';
import { valuesInside } from './detect/documents';
import { isDescriptive, KeyNames } from './detect/key-names';
import { readHeredoc } from './detect/read-value';
import { isStateFile, sensitiveAttributes } from './detect/state-file';
import { leavesOf, type TreeNode } from './detect/document-tree';
import { readQuoted, TreeReader } from './detect/tree-reader';
import { categoryOf, NO_RULES, type KnownSecret } from './model';
import { isDistinctive, isPlaceholder, looksRandom, UUID } from './values';

const ASSIGNMENT = /(?:^|[{,])[ \t]*(?:export +)?"?([A-Za-z_][\w.-]*)"?[ \t]*=[ \t]*/gm;
const HEREDOC = /<<-?(\w+)/y;

interface Setting {
  name: string;
  value: string;
}

/** The sensitive values of a state file, a tfvars file (HCL or JSON) or a `.env` file. */
export function secretsFrom(fileText: string, fileName: string): KnownSecret[] {
  const file = fileText.replaceAll('\r\n', '\n');
  const root = /^\s*\{/.test(file) ? new TreeReader(file, file.indexOf('{'), Infinity).read() : null;
  const isState = root !== null && (isStateFile(root) || file.includes('"format_version"'));
  const settings = root ? leavesOf(root).map(settingOf) : assignments(file);
  if (settings.length === 0) {
    throw new Refusal(`${fileName} holds no values. Give a state file, a tfvars file or a .env file.`);
  }
  const recognised = detectorFor(NO_RULES)
    .detect(file)
    .sightings.filter(({ kind, everywhere }) => everywhere && categoryOf(kind) === 'secret');
  const own = isState ? sensitiveAttributes(root).map(settingOf) : settings.filter(isSensitive);
  const values = [...own, ...recognised].flatMap(({ value }) => [value.trim(), ...valuesInside(value)]);
  return [...new Set(values)]
    .filter((value) => isDistinctive(value, 'secret') && !isPlaceholder(value))
    .map((value) => ({ value, reason: `Listed in ${fileName}` }));
}

function settingOf({ key, value }: TreeNode): Setting {
  return { name: key, value };
}

const names = new KeyNames([]);

/** A file that is handed over as secret is believed, except for settings that plainly name or place something. */
function isSensitive({ name, value }: Setting): boolean {
  const kind = names.meaningOf(name)?.kind;
  if (kind && categoryOf(kind) === 'secret') return true;
  return (
    !isDescriptive(name) ||
    (value.length >= 20 && looksRandom(value) && !UUID.test(value) && !/^(?:ami|vpc|subnet|sg)-/.test(value))
  );
}

function assignments(file: string): Setting[] {
  const settings: Setting[] = [];
  for (let match, from = 0; (match = matchAt(ASSIGNMENT, file, from));) {
    const start = match.index + match[0].length;
    const { values, end } = valuesAt(file, start);
    for (const value of values) settings.push({ name: match[1] ?? '', value });
    from = Math.max(end, start);
  }
  return settings;
}

function valuesAt(file: string, start: number): { values: string[]; end: number } {
  const terminator = matchAt(HEREDOC, file, start)?.[1];
  if (terminator) {
    const lines = readHeredoc(file, lineEnd(file, start), terminator);
    return { values: [lines.map((line) => line.value).join('\n')], end: lines.at(-1)?.end ?? start };
  }
  if (/["']/.test(file.charAt(start))) {
    const { value, end } = readQuoted(file, start, { acrossLines: true });
    return { values: [value.replace(/([$%])\1\{/g, '$1{')], end: end + 1 };
  }
  // The members of a map are assignments of their own.
  if (matchAt(/\{\s*(?:"?[\w-]+"?\s*=|#|\})/y, file, start)) return { values: [], end: start };
  if (matchAt(/[[{]\s*["{\]]/y, file, start)) {
    const reader = new TreeReader(file, start);
    return { values: leavesOf(reader.read()).map((leaf) => leaf.value), end: reader.at };
  }
  const end = lineEnd(file, start);
  return { values: [file.slice(start, end).replace(/\s#.*/, '')], end };
}
