import { EncodedRuns } from './binary';
import { BACKSLASH, ENTITY, PERCENT, unescapedView } from './escapes';
import { LineJoins, uncolouredView } from './line-joins';
import type { Range, DecodedText } from './decoded-text';

/** How many encodings inside each other are undone. Colours and line joins do not count. */
const MAX_DEPTH = 6;
/** Text that mixes every escape decodes in many orders. All its layers together may be this many times its size. */
const MAX_GROWTH = 48;

/** The text itself, or what is left when some encodings are undone. */
export interface Layer {
  text: string;
  depth: number;
  /** Some of its line breaks were taken out. */
  isJoined: boolean;
  runs: EncodedRuns;
  /** Where a range of this layer lies in the original text. */
  toOriginal: (range: Range) => Range[];
}

export type Joining = (joins: LineJoins) => DecodedText[];

type Pending = Omit<Layer, 'runs'>;

/** A text and all its decodings, shallowest first. Both the scan and the search for hits read every one. */
export function* layersOf(original: string, joining: Joining): Generator<Layer> {
  const queue: Pending[] = [{ text: original, depth: 0, isJoined: false, toOriginal: (range) => [range] }];
  let budget = original.length * MAX_GROWTH + 65_536;
  for (let layer = queue.shift(); layer && budget > 0; layer = queue.shift()) {
    const { text, depth, isJoined } = layer;
    budget -= text.length;
    const uncoloured = uncolouredView(text);
    if (!uncoloured.isEmpty) {
      queue.unshift(inside(layer, uncoloured, depth, isJoined));
      continue;
    }
    const runs = new EncodedRuns(text);
    yield { text, depth, isJoined, runs, toOriginal: layer.toOriginal };
    if (!isJoined && text.includes('\n')) {
      for (const view of joining(new LineJoins(text)))
        if (!view.isEmpty) queue.push(inside(layer, view, depth, true));
    }
    if (depth === MAX_DEPTH) continue;
    const views = [BACKSLASH, PERCENT, ENTITY].map((escaping) => unescapedView(text, escaping));
    for (const view of [...views, runs.decoded()]) {
      if (!view.isEmpty) queue.push(inside(layer, view, depth + 1, isJoined));
    }
  }
}

function inside(outer: Pending, view: DecodedText, depth: number, isJoined: boolean): Pending {
  function toOriginal(range: Range): Range[] {
    const ranges = [];
    for (const part of view.toSource(range)) for (const piece of outer.toOriginal(part)) ranges.push(piece);
    return ranges;
  }
  return { text: view.text(), depth, isJoined, toOriginal };
}
