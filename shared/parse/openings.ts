/** Characters past ASCII share the last branch. */
const BRANCHES = 128;

/** A place in the tree of the fixed texts that wordings start with: the end of one, or where two of them part. */
export class Opening {
  private static count = 0;
  /** Small, for tables that tell what can follow. */
  readonly number = Opening.count++;
  /** By the character that comes next. */
  readonly longer = new Array<Opening | null>(BRANCHES).fill(null);
  readonly length: number;
  readonly lastBranch: number;

  /** `path` is the text with each character as its branch. */
  constructor(readonly path: string) {
    this.length = path.length;
    this.lastBranch = branchAt(path, path.length - 1);
  }

  /** Whether a message that got here can start with that text. */
  allows(text: string): boolean {
    return this.path.startsWith(pathOf(text));
  }
}

const ROOT = new Opening('');

function branchAt(text: string, at: number): number {
  return Math.min(text.charCodeAt(at), BRANCHES - 1);
}

function pathOf(text: string): string {
  return text.replace(/[\x80-\uffff]/g, '\x7f');
}

export function addOpening(text: string): void {
  const path = pathOf(text);
  for (let parent = ROOT; parent.length < path.length; ) {
    const branch = branchAt(path, parent.length);
    let child = parent.longer[branch] ?? new Opening(path);
    let shared = parent.length;
    while (shared < child.length && child.path[shared] === path[shared]) shared++;
    if (shared < child.length) {
      const fork = new Opening(path.slice(0, shared));
      fork.longer[branchAt(child.path, shared)] = child;
      child = fork;
    }
    parent = parent.longer[branch] = child;
  }
}

/**
 * An opening that allows every known text which the message starts with. It may allow more, since only the two ends
 * of each step are compared: most messages are turned away after a few characters.
 */
export function openingOf(text: string, start = 0, end = text.length): Opening {
  let opening = ROOT;
  while (start + opening.length < end) {
    const longer = opening.longer[branchAt(text, start + opening.length)];
    if (!longer || start + longer.length > end) break;
    if (branchAt(text, start + longer.length - 1) !== longer.lastBranch) break;
    opening = longer;
  }
  return opening;
}
