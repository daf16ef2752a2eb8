import { matchAt, textBefore } from '../chars';
import { categoryOf, type Kind } from '../model';
import { isCommon, looksRandom } from '../values';
import { isEvidence } from './evidence';
import { tokenAt, type FoundValues, type Rule, type Token } from './rule';
import { isDescriptive, type KeyNames } from './key-names';
import { readWord } from './read-value';
import { leavesOf } from './document-tree';
import { readQuoted, TreeReader } from './tree-reader';

const FLAG =
  /-(var|backend-config)(?:("|'), *\2|[= ] *(["']?))([\w.-]+) ?= ?|(TF_VAR)_([\w-]+)(?:=|["']? *[:=] *(?=["']))/y;
const QUANTITY = /^(?:-?\d{1,5}(?:\.\d{1,6})?(?:%|ms|[smhd]|[KMGT]i?B?)?|yes|no|on|off|\[\]|\{\})$/i;
/** Variables and backend settings that say where something is, or what it is called. */
const PLACE =
  /(?:^|[_-])(?:bucket|key|table|container|cluster|domain|env|environment|image|repo|repository|workspace|organization|address|cidr|subnet|vpc|team|service|app|project)$/i;
const PLAIN_NAME = /^[a-z\d][a-z\d._:/-]*$/;

/** `-var`, `-backend-config` and `TF_VAR_` values, whatever they are called: in Go's list of arguments, or as typed. */
export function variableRule(names: KeyNames): Rule {
  return {
    anchors: ['-var', '-backend-config', 'TF_VAR_'],
    read(text, at, found) {
      const match = matchAt(FLAG, text, at);
      if (!match) return at;
      const [all, flag, listQuote, shellQuote, flagName, environment, environmentName] = match;
      const name = flagName ?? environmentName ?? '';
      const start = at + all.length;
      const isWholeArgument = /(?:[{[]|", ?)"-?$/.test(textBefore(text, at, 5));
      const token = valueAt(text, start, listQuote || shellQuote || (isWholeArgument ? '"' : ''));
      const reason = `${environment ?? `-${flag}`} ${name.slice(0, 60)}`;
      const kind = kindOf(name, token.value, names);
      if (kind) found.add(token, kind, reason, start - name.length - 1);
      addMembers(token, reason, found);
      return token.end;
    },
  };
}

/** Null for a value that gives nothing away, such as `0.5`, `true`, a region or a commit hash. */
function kindOf(name: string, value: string, names: KeyNames): Kind | null {
  const meaning = names.meaningOf(name);
  const isAccepted = meaning?.accepts?.(value) ?? true;
  if (meaning && isAccepted && categoryOf(meaning.kind) === 'secret') return meaning.kind;
  if (QUANTITY.test(value) || isCommon(value) || isEvidence(value, () => name)) return null;
  const isName = (isDescriptive(name) || PLACE.test(name)) && PLAIN_NAME.test(value) && !looksRandom(value);
  return isName || (meaning?.accepts && isAccepted) ? 'setting' : 'variable';
}

/** `quote` is the one that opened before the variable's name, if any. */
function valueAt(text: string, start: number, quote: string): Token {
  if (!quote) return readWord(text, start);
  if (quote === "'") return tokenAt(text, start, matchAt(/['\n]|$/g, text, start)?.index ?? start);
  const token = readQuoted(text, start - 1, { quote });
  const unquoted = /^(["'])(.*)\1$/s.exec(token.value)?.[2];
  return { ...token, value: unquoted ?? token.value };
}

/** The strings of a list or map go on to live apart from each other. */
function addMembers(token: Token, reason: string, found: FoundValues): void {
  if (!/^[[{]/.test(token.value)) return;
  for (const { value } of leavesOf(new TreeReader(token.value, 0).read())) {
    found.add({ ...token, value }, 'variable', reason, token.start, 'elsewhere');
  }
}
