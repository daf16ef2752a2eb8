import { openingOf } from './openings';
import { anyOf } from './phrase';
import { CRASH_BANNER, FATAL_ERROR, PANIC, PLUGIN_STACK } from './phrases/crashes';
import * as init from './phrases/init';
import {
  CTRL_C,
  EXITED,
  JOB_CANCELLED,
  JOB_TIMED_OUT,
  KILLED,
  SIGNAL_NAME,
  withoutJobTag,
} from './phrases/jobs';
import { LOCK_AWAITED } from './phrases/locks';
import * as output from './phrases/output';
import { PLAN_OPENS } from './phrases/plan';
import * as progress from './phrases/progress';
import { BLOCK_SHOWN, TESTS_CONCLUDED } from './phrases/tests';

/** The bar of the UI's error box, also as it looks after a trip through a Windows code page. */
export const BOX_BAR = '│|Ôöé|â”‚|Γöé';
export const BOX_TOP = '╷|ÔòÀ|â•·|Γò╖';
export const BOX_BOTTOM = '╵|ÔòÁ|â•µ|Γò╡';

/** Keys are stepped over whole, since one can look like anything. */
const ADDRESS = String.raw`[\w-]{1,200}\.(?:[^\s"]|"(?:[^"\\]|\\.){0,500}"){1,1000}?`;

const SUBJECT = new RegExp(String.raw`^${ADDRESS}(?: \([\w -]+\))?: `);

/** Output that is known by its form. The last are not Terraform's: CI systems and `go test`. */
const FORMS = [
  `${BOX_TOP}|${BOX_BAR}|${BOX_BOTTOM}|─{10}`,
  String.raw`${ADDRESS} \((?:local|remote)-exec\):`,
  String.raw`(?:Terraform|OpenTofu) (?:v\d|will |has |planned |detected |does not |initialized )`,
  String.raw`  # \S.* (?:will be|must be|has been|has changed)|\S{1,300}test\.(?:hcl|json)\.\.\. `,
  String.raw`##\[|=== [A-Z]+ |--- (?:PASS|FAIL|SKIP): |\[Pipeline\] `,
];
const FORM = new RegExp(`^(?:${FORMS.join('|')})`);

const LINE = anyOf<string>(
  ...Object.values(output),
  ...[init.BACKEND_ANNOUNCED, init.MODULES_ANNOUNCED, init.PROVIDERS_ANNOUNCED],
  ...[PLAN_OPENS, LOCK_AWAITED, TESTS_CONCLUDED, PANIC, FATAL_ERROR, PLUGIN_STACK, CRASH_BANNER],
);
const QUOTING = /^(?:[\s>`]|\^C)+/;
const INDENTED = anyOf<string>(BLOCK_SHOWN, output.VALUE_AWAITED);
const LIST_ITEM = anyOf<string>(init.PROVIDER_SOUGHT, init.PROVIDER_INSTALLED);
const PROGRESS = anyOf<string>(...Object.values(progress));
const JOB_LINE = anyOf<string>(CTRL_C, KILLED, JOB_CANCELLED, JOB_TIMED_OUT, EXITED);

/** Whether a line is output for the user, which ends the record above it, and not that record's next line. */
export function opensUiText(line: string): boolean {
  if (LINE.opens(line) || FORM.test(line) || JOB_LINE.opens(withoutJobTag(line))) return true;
  if (line.startsWith('- ')) return LIST_ITEM.opens(line.slice(2));
  const subject = SUBJECT.exec(line)?.[0];
  if (subject) return PROGRESS.opens(line.slice(subject.length));
  return SIGNAL_NAME.match(line)?.rest === '' || INDENTED.opens(line.trimStart());
}

/** Of the lines that start with two spaces, the few that are the UI's: a plan's heading, a test's result, a prompt. */
export function isIndentedUiText(line: string): boolean {
  return line[2] === '#' || INDENTED.opens(line.slice(2));
}

/** The same for a line where it stands. It may err towards yes. */
export function mayBeIndentedUiText(text: string, start: number, end: number): boolean {
  return text[start + 2] === '#' || INDENTED.mayFollow(openingOf(text, start + 2, end));
}

/** Pasted output is often indented, quoted as in an e-mail, opened by a backtick, or has the echo of Ctrl-C. */
export function withoutQuoting(line: string): string {
  return line.slice(QUOTING.exec(line)?.[0].length ?? 0);
}

/** The markup of a thread or a page, which shows that the pasted output above it has ended. */
export function isMarkdown(line: string): boolean {
  return /^\s*(?:```|~~~)|^#{2,5} |^\*\*|^<\/?(?:details|code|pre)>/.test(line);
}
