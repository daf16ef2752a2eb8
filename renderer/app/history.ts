/** A browser's kind of history, as a value. */
export interface History<Entry> {
  past: readonly Entry[];
  present: Entry;
  future: readonly Entry[];
}

const MOST_STEPS = 200;

export function startHistory<Entry>(present: Entry): History<Entry> {
  return { past: [], present, future: [] };
}

export function push<Entry>({ past, present }: History<Entry>, entry: Entry): History<Entry> {
  return { past: [...past, present].slice(-MOST_STEPS), present: entry, future: [] };
}

export function back<Entry>(history: History<Entry>): History<Entry> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  if (previous === undefined) return history;
  return { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function forward<Entry>(history: History<Entry>): History<Entry> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.present], present: next, future };
}
