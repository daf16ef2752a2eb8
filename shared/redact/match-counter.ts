import { Detector } from './detect/detect';
import { HitFinder, merged } from './hits/hit-finder';
import { NO_RULES, type UserRules } from './model';
import { amended } from './scan';

/** Counts the places in a text that the user's own rules apply to, reading it the way that a scan would. */
export function matchCounter({ words, exceptions, patterns, names }: UserRules): (text: string) => number {
  const literals = { ...NO_RULES, words: [...words, ...exceptions] };
  const hitFinder = new HitFinder(amended({ entries: [], rules: NO_RULES }, literals, []).entries);
  const detector = patterns.length + names.length > 0 ? new Detector({ ...NO_RULES, patterns, names }) : null;
  return (text) => {
    const offsets = new Set<number>();
    detector?.detect(text, null, ({ kind, offset }) => kind === 'custom' && offsets.add(offset));
    const hits = merged(hitFinder.find(text)).filter(({ continues }) => !continues);
    return hits.length + offsets.size;
  };
}
