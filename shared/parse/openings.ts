/** Characters past ASCII share the last branch. */
const BRANCHES = 128;
const MOST_OPENINGS = 2048;

/**
 * A place in the tree of the fixed texts that wordings start with: the end of one, or where two of them part. It is
 * a small number, for tables that tell which phrases can follow.
 */
export type Opening = number;

/** That of a message which starts with no known text. */
export const ROOT: Opening = 0;
const [YES, NO] = [1, 2];

// By opening. Its path is its text, with each character as its branch.
const paths = [''];
const lengths = new Uint16Array(MOST_OPENINGS);
const lastBranches = new Uint8Array(MOST_OPENINGS);
const isWholeText = new Uint8Array(MOST_OPENINGS);
/** By opening and branch, the next opening down the tree; `ROOT` where there is none. */
const longer = new Uint16Array(MOST_OPENINGS * BRANCHES);

function branchAt(text: string, at: number): number {
  return Math.min(text.charCodeAt(at), BRANCHES - 1);
}

function newOpening(path: string): Opening {
  if (paths.length === MOST_OPENINGS) throw new Error('There are more wordings than the tree has room for.');
  lengths[paths.length] = path.length;
  lastBranches[paths.length] = branchAt(path, path.length - 1);
  return paths.push(path) - 1;
}

/** Makes a text known, and gives its opening. */
export function addOpening(text: string): Opening {
  const path = text.replace(/[\x80-\uffff]/g, '\x7f');
  let opening = ROOT;
  for (let shared = 0; shared < path.length;) {
    const slot = opening * BRANCHES + branchAt(path, shared);
    const child = longer[slot] || newOpening(path);
    const childPath = paths[child] ?? '';
    while (shared < childPath.length && childPath[shared] === path[shared]) shared++;
    opening = longer[slot] = shared < childPath.length ? newOpening(path.slice(0, shared)) : child;
    if (opening !== child) longer[opening * BRANCHES + branchAt(childPath, shared)] = child;
  }
  isWholeText[opening] = 1;
  return opening;
}

/**
 * An opening that extends every known text which the message starts with. It may extend more, since only the two ends
 * of each step are compared: most messages are turned away after a few characters.
 */
export function openingOf(text: string, start = 0, end = text.length): Opening {
  let opening = ROOT;
  for (let at = start, next = ROOT; at < end;) {
    next = longer[next * BRANCHES + branchAt(text, at)] ?? ROOT;
    at = start + (lengths[next] ?? 0);
    if (next === ROOT || at > end || branchAt(text, at - 1) !== lastBranches[next]) break;
    if (isWholeText[next] === 1) opening = next;
  }
  return opening;
}

/** A list of known texts, which tells for an opening those that its message can start with. */
export class Starts {
  private readonly answers = new Uint8Array(MOST_OPENINGS);
  private readonly places = new Map<Opening, number[]>();

  constructor(private readonly starts: Opening[]) {}

  anyWithin(opening: Opening): boolean {
    return (this.answers[opening] ||= this.within(opening).length > 0 ? YES : NO) === YES;
  }

  /** Their places in the list. */
  within(opening: Opening): readonly number[] {
    return this.places.get(opening) ?? this.learn(opening);
  }

  private learn(opening: Opening): number[] {
    const path = paths[opening] ?? '';
    const places = this.starts.flatMap((start, place) =>
      path.startsWith(paths[start] ?? '') ? [place] : [],
    );
    this.places.set(opening, places);
    return places;
  }
}

const lists = new Map<string, Starts>();

/** Listeners are made anew for each run, and share what earlier ones have learned. */
export function startsAmong(starts: Opening[]): Starts {
  const key = starts.join();
  const list = lists.get(key) ?? new Starts(starts);
  lists.set(key, list);
  return list;
}
