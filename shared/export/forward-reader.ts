import { lastLineOf, overlaps, type Block, type BlockSource } from '../parse/block';

/** Serves ranges that move forwards from one pass over the log, where each would else read it from the start. */
export function forwardReader(log: BlockSource): BlockSource & { close(): Promise<unknown> } {
  const pass = log.blocks()[Symbol.asyncIterator]();
  let current: Block | undefined;
  return {
    async *blocks(range) {
      if (!range || (current && range.first < current.firstLine)) {
        yield* log.blocks(range);
        return;
      }
      for (;;) {
        if (current && overlaps(current, range)) yield current;
        if (current && lastLineOf(current) >= range.last) return;
        const next = await pass.next();
        if (next.done) return;
        current = next.value;
      }
    },
    close: async () => pass.return?.(),
  };
}
