import { lastLineOf, type BlockSource } from '../parse/block';

/** A log that stays as it is while its source grows. Lines that came after the scan may hold unknown secrets. */
export function firstLines(log: BlockSource, count: number): BlockSource {
  return {
    async *blocks(range) {
      for await (const block of log.blocks(range)) {
        const lineCount = count - block.firstLine + 1;
        if (lineCount <= 0) return;
        if (lastLineOf(block) <= count) yield block;
        else yield { ...block, lineCount, text: `${block.text.split('\n', lineCount).join('\n')}\n` };
      }
    },
  };
}
