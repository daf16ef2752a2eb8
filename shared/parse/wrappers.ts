import stripAnsi from 'strip-ansi';
import { readQuoted } from './go-string';
import { STAMP_AND_LEVEL } from './header';
import { LEVELS, type Level } from './record';
import { parseStamp, STAMP, type Stamp } from './time';

/** A line without what CI systems, wrapper programs and web pages put around it. */
export interface Unwrapped extends Stamp {
  text: string;
  /** Terragrunt moves a record's time and level into its own prefix. */
  recordLevel: Level | null;
  /** The wrapper says that this is the command's output rather than its log. */
  output: boolean;
}

const CLOCK = String.raw`\d\d:\d\d:\d\d(?:\.\d{1,9})?`;
const ISO_STAMP = String.raw`(?=\d{4}-)${STAMP}`;

/** Each matches a prefix. `time` is the wrapper's own; with `quoted`, the text is a string that starts there. */
const WRAPPERS = [
  // `gh run view --log`: job, step, then the usual stamp.
  String.raw`[^\t]{1,200}\t[^\t]{1,200}\t\uFEFF?(?=${ISO_STAMP})`,
  // GitHub Actions, Azure DevOps, kubectl, GitLab with its stream number, Jenkins in brackets.
  String.raw`\uFEFF?\[?(?<time>${ISO_STAMP})\]?(?: \d\d[OE][ +]|[ \t]|$)`,
  // Terragrunt.
  String.raw`(?<time>${CLOCK}) (?<level>STDOUT|STDERR|TRACE|DEBUG|INFO|WARN|ERROR) +(?:\[[^\]]{1,300}\] )?(?:[\w.-]*(?:terraform|tofu)[\w.-]*:(?: |$))?(?<record>TF_LOG: )?`,
  // Jenkins, TeamCity.
  String.raw`\[?(?<time>${CLOCK})(?:\][ :]| {1,2}|$)`,
  // Terratest.
  String.raw`Test\S* (?<time>${ISO_STAMP}) \S+\.go:\d+: ?`,
  // GitLab's folding marks, and the tags of GitHub Actions and Azure DevOps.
  String.raw`section_(?:start|end):\d+:\S+\r|##\[(?:debug|error|warning)\]|::(?:debug|error)::`,
  // logfmt.
  String.raw`time="?(?<time>${ISO_STAMP})"? level=\w+ (?:msg=(?<quoted>")?)?`,
  // Docker's log files.
  String.raw`\{"log":(?<quoted>")`,
].map((pattern) => new RegExp(`^(?:${pattern})`));

const MAX_NESTED_WRAPPERS = 8;

/** The text of a line that was copied from a web page's table: `| text | |`. */
export function cellText(line: string): string | null {
  return line.startsWith('| ') && line.endsWith('| |') ? line.slice(2, -4) : null;
}

export function unwrap(line: string): Unwrapped {
  const result: Unwrapped = {
    text: stripAnsi(line),
    time: null,
    zoneMinutes: null,
    recordLevel: null,
    output: false,
  };
  for (let depth = 0; depth < MAX_NESTED_WRAPPERS && !STAMP_AND_LEVEL.test(result.text); depth++) {
    const match = matchWrapper(result.text);
    if (!match) break;
    const { time, level, record, quoted } = match.groups ?? {};
    const end = match[0].length;
    result.text = quoted
      ? stripAnsi(readQuoted(result.text, end - 1).value).trimEnd()
      : result.text.slice(end);
    if (time) Object.assign(result, parseStamp(time));
    if (record) result.recordLevel = LEVELS.find((name) => name === level?.toLowerCase()) ?? 'info';
    result.output ||= level !== undefined && level !== 'STDERR' && !record;
  }
  return result;
}

function matchWrapper(text: string): RegExpExecArray | null {
  for (const wrapper of WRAPPERS) {
    const match = wrapper.exec(text);
    if (match) return match;
  }
  return null;
}

/** Strips a prefix seen in front of a record from another line that has it too, whatever its digits. */
export function withoutLikePrefix(text: string, prefix: string): string {
  const shape = (part: string): string => part.replace(/\d/g, '0').trimEnd();
  return prefix && shape(text.slice(0, prefix.length)) === shape(prefix) ? text.slice(prefix.length) : text;
}
