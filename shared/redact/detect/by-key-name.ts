import { charSet, isAt, matchAt, matchesAt, runEnd, runStart } from '../chars';
import { looksRandom } from '../values';
import { readAssignment } from './assignments';
import { addValueOfKey, type NamedKey } from './key-values';
import { LONG_VALUE, type FoundValues, type Rule, type Token } from './rule';
import { NAME_ANCHORS, type KeyNames } from './key-names';
import { valuesApart } from './name-apart';
import { readElementText } from './read-value';

const MAX_NAME = 120;

const NAME = charSet(/[\w.-]/);
const AFTER_NAME = charSet(/["'`\]:= >&\n,<\t]/);
const IN_XML_TAG = /(?<=<(?:\w{1,22}:)?)/y;

/** Finds the values of credential-like keys, in whichever syntax they stand. */
export function nameRule(names: KeyNames, userNames: string[]): Rule {
  const userAnchors = userNames.flatMap((name) => name.match(/[A-Z]?[a-z]{3,}|[A-Z]{3,}/)?.[0] ?? name);
  return {
    anchors: [...NAME_ANCHORS, ...userAnchors],
    read(text, at, found) {
      const end = runEnd(NAME, text, at);
      if (!isAt(AFTER_NAME, text, end) || end - at > MAX_NAME) return end;
      let start = runStart(NAME, text, at, MAX_NAME);
      if (text[start - 1] === '\\' && start < at) start++;
      const name = text.slice(start, end);
      const meaning = names.meaningOf(name);
      if (!meaning) return end;
      const key = { text, name, start, end, meaning };
      const tokens = valuesOf(key, found);
      for (const token of tokens) addValueOfKey(token, key, found);
      const last = tokens.at(-1)?.end ?? end;
      return last - end > LONG_VALUE && last > found.longContainerEnd ? last : end;
    },
  };
}

function valuesOf(key: NamedKey, found: FoundValues): Token[] {
  if (matchesAt(IN_XML_TAG, key.text, key.start)) return xmlElementText(key);
  return readAssignment(key, found) ?? valuesApart(key, found);
}

function xmlElementText({ text, end }: NamedKey): Token[] {
  const opening = matchAt(/(?: [^<>\n]{0,200}[^/])?>/y, text, end)?.[0];
  if (!opening) return [];
  const token = readElementText(text, end + opening.length);
  return matchAt(/ *<\/|\]\]>/y, text, token.end) || looksRandom(token.value) ? [token] : [];
}
