import { fromTheEnd, lineEnd, matchAt, textBefore } from '../chars';
import { categoryOf } from '../model';
import { isCommon, looksRandom } from '../values';
import type { NamedKey } from './key-values';
import { joinedLines, LONG_VALUE, tokenAt, type FoundValues, type Token } from './rule';
import { isDescriptive } from './key-names';
import { bothSidesOfChange } from './name-apart';
import { isInString, readBare, readHeredoc, readIndented, readLine, readWord } from './read-value';
import { leavesOf } from './document-tree';
import { readQuoted, TreeReader } from './tree-reader';

const OPERATOR = /(["']?\]?)([ \t]*(?:=>|:=|=(?!=))| ?:(?!\/\/|:))([ \t]*)/y;
const BLOCK = /(?:[|>][-+]?|<<[-~]?["']?(\w+)["']?)?\r?(?=\n|$)/y;
/** A list or object, a Go type, call or pointer, or one of Terraform's remarks in brackets. */
const CONTAINER =
  /[[{]\s*(?:["[{\]}]|$|\w+ *[:=] )|\[\][\w.*]+[{(]|map\[|[&*]?[a-z][a-z\d]*\.[A-Z]\w+(?:[{(]|<")|&\{|\(\*?[a-z]+\.?\w*\)|\((?:known|sensitive|write-only|\[\])|(?:sensitive|jsonencode|string)\(/my;
/** The keys under which Go dumps and diffs wrap a plain value. */
const WRAPPING_KEY = /^(?:values?|old|new|v|data|content|)$/i;

const ADDRESS = /^(?:module|data|var|local|output|root|provider|[a-z\d]+_\w+)\./;
/** The start of a line, or of a message behind its prefix. */
const lineOpeningIn = fromTheEnd(/(?:^|\] |[\w)]: |\| |│|"@message":"|\\n)[ \t#<>+~-]*$/);
const LOG_FIELD = /^(?:@\w+|tf_[\w.]+|[a-z]+[._][a-z_.]+|timestamp|err|error|id|path|name|url)=[^=]/;
const SENTENCE =
  /: |\w=|\b(?:not|no|is|was|has|for|to|the|in|of|from|with|error|failed|invalid|denied|expired)\b/i;

/** The values after a key's `=` or `:`, or null if it has neither. */
export function readAssignment(key: NamedKey, found: FoundValues): Token[] | null {
  const { text, name } = key;
  const match = matchAt(OPERATOR, text, key.end);
  if (!match) return null;
  const [all, closingQuote = '', operator = '', space = ''] = match;
  const start = key.end + all.length;
  const isColon = operator.endsWith(':');
  if (isColon && name.startsWith('.')) return ctyValues(text, start);
  if (/["']/.test(text.charAt(start))) {
    // hclog leaves a body's `\n` as it is, so undoing its own escapes breaks the body's strings into lines.
    if (closingQuote === '"' && text[start] === '"')
      return bothSidesOfChange(text, readQuoted(text, start, { acrossLines: true }));
    const closesString = text[start] === '"' && !closingQuote && isInString(text, start);
    return closesString && /^[\s,}\]]?$/.test(text.charAt(start + 1))
      ? []
      : bothSidesOfChange(text, readWord(text, start));
  }
  // `aws_db_instance.password: Creating...`, and a field that is empty.
  if (
    (isColon && !closingQuote && ADDRESS.test(name)) ||
    (operator === '=' && space && !looksRandom(readBare(text, start, false).value))
  )
    return [];
  const block = matchAt(BLOCK, text, start);
  if (block) return blockValues(key, block, found);
  if (matchAt(CONTAINER, text, start)) return containedValues(text, start, found);
  // After a quoted key, an unquoted word is a message about it: `vertex 'var.password': walking`.
  if (isColon && closingQuote) {
    const number = matchAt(/\d{4,}(?=\s*[,}]|\n|$)/y, text, start)?.[0];
    return number ? [tokenAt(text, start, start + number.length)] : [];
  }
  const tokens = !isColon
    ? [afterEquals(key, start)]
    : space
      ? afterColon(key, start)
      : inGoStruct(key, start);
  return all === '='
    ? tokens
    : tokens.filter(({ value }) => !/^(?:true|false)$/i.test(value) && !LOG_FIELD.test(value));
}

/** `.password: was cty.StringVal("a"), but now cty.StringVal("b")`. */
function ctyValues(text: string, start: number): Token[] {
  const [line = ''] = text.slice(start, start + 4096).split('\n', 1);
  return [...line.matchAll(/StringVal\((?=")/g)].map(({ index, 0: call }) =>
    readQuoted(text, start + index + call.length),
  );
}

function blockValues(
  { text, end, meaning }: NamedKey,
  [opening, terminator]: RegExpExecArray,
  found: FoundValues,
): Token[] {
  if (categoryOf(meaning.kind) !== 'secret') return [];
  found.spansRecords = true;
  if (terminator) return joinedLines(readHeredoc(text, lineEnd(text, end), terminator));
  const lines = readIndented(text, end);
  if (opening.trim() || text[end] === '=') return joinedLines(lines);
  if (lines.length === 1 && /^[^\s:]+$/.test(lines[0]?.value ?? '')) return lines;
  const items = lines.filter(({ value }) => /^- [^\s:]+$/.test(value));
  return items.map((item) => readWord(text, item.start + '- '.length));
}

function containedValues(text: string, start: number, found: FoundValues): Token[] {
  if (start < found.longContainerEnd) return [];
  const reader = new TreeReader(text, start);
  const leaves = leavesOf(reader.read(), (node) => isDescriptive(node.key));
  found.spansRecords ||= reader.wasCut;
  if (reader.at - start > LONG_VALUE) found.longContainerEnd = reader.at;
  return leaves.filter(
    (leaf) => WRAPPING_KEY.test(leaf.key) || (leaf.value.length >= 16 && looksRandom(leaf.value)),
  );
}

function afterEquals({ text, start: keyStart }: NamedKey, start: number): Token {
  const before = text.charAt(keyStart - 1);
  // A connection string's values may hold spaces, or stand in braces.
  const setting =
    before === ';' ? matchAt(/\{[^}\n]{1,128}\}|[^;\n"=]{1,128}(?=;)/y, text, start)?.[0] : null;
  const braces = Number(setting?.startsWith('{') ?? false);
  if (setting) return tokenAt(text, start + braces, start + setting.length - braces);
  return readBare(text, start, before === '?' || before === '&' || text.startsWith('u0026', keyStart - 5));
}

/** `{User:app Password:x}` and `map[Authorization:[Bearer x]]`, but not an ARN's `secret:name`. */
function inGoStruct({ text, start: keyStart }: NamedKey, start: number): Token[] {
  const list = matchAt(/\[[^"[\]\n]+(?=\])/y, text, start)?.[0];
  if (list) return [tokenAt(text, start + 1, start + list.length)];
  if (!/^[\s[{("]?$/.test(text.charAt(keyStart - 1))) return [];
  const words = matchAt(/[^\s"\\]+(?: [^\s:"\\{}[\]]+){1,6}(?= [A-Z]\w*:)/y, text, start)?.[0];
  const token = words ? tokenAt(text, start, start + words.length) : readBare(text, start, false);
  // An IAM action, such as `kms:Decrypt`.
  return text[keyStart - 1] === '"' && !looksRandom(token.value) ? [] : [token];
}

/** A header or a YAML key takes its line. In a sentence, the next word must look the part. */
function afterColon({ text, name, start: keyStart, meaning }: NamedKey, start: number): Token[] {
  const line = readLine(text, start);
  const isHeader =
    /authorization|cookie/i.test(name) &&
    /^(?:[A-Z][\w-]+|token|bearer|basic) (?![a-z]+ )|^[\w.-]+=/.test(line.value);
  const isSentence = line.value.includes(' ') && SENTENCE.test(line.value);
  if (isHeader || (lineOpeningIn(textBefore(text, keyStart, 80)) && !isSentence)) return [line];
  const word = readBare(text, start, false);
  if (/:$|^[\d.]+$|^[a-z\d_.-]*\/[a-z\d_./-]*$|^\w+\.\w+/.test(word.value) && !looksRandom(word.value))
    return [];
  const isLast = word.end === line.end && meaning.kind === 'password' && !isCommon(word.value);
  return isLast || looksRandom(word.value) || /^(?=.*\d)(?=.*[a-z]).{6}/i.test(word.value) ? [word] : [];
}
