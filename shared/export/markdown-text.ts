/** A word with one of these would become a link, a mention, an issue reference or an emoji on GitHub. */
const LIVE_ON_GITHUB = /@|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:/i;
/** An underscore between letters or digits is harmless, and addresses are full of them. */
const MARKUP = /[\\`*[\]<>|~&$#]|(?<![a-z\d])_|_(?![a-z\d])/gi;

/** One line of Markdown that renders as the text itself. */
export function inline(text: string): string {
  return text
    .trim()
    .split(/\s+/)
    .map((word) => (LIVE_ON_GITHUB.test(word) ? code(word) : word.replace(MARKUP, '\\$&')))
    .join(' ')
    .replace(/^([-+=:])|^(\d+)([.)])(?= |$)/, '$2\\$1$3');
}

/** Keeps the text's line breaks and paragraphs. */
export function paragraphs(text: string): string {
  return text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.split('\n').map(inline).join('  \n'))
    .join('\n\n');
}

/** One line in which what stands between backticks is code. */
export function withCommands(text: string): string {
  return text
    .split(/(?<!\S)(`[^`\n]+`[.,:;]?)(?!\S)/)
    .map((part, at) => (at % 2 === 1 ? part : inline(part)))
    .filter(Boolean)
    .join(' ');
}

/** A table is cut at its bars before anything else is read, even in code. */
export function cell(text: string): string {
  return inline(text.replaceAll('|', '¦'));
}

export function code(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  const ticks = longerRunOfTicks(line, 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : ticks + line + ticks;
}

export function fenced(text: string): string {
  const fence = longerRunOfTicks(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

function longerRunOfTicks(text: string, atLeast: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), atLeast));
}
