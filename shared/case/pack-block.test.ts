import { snappyUncompress } from 'hysnappy';
import { expect, test } from 'vitest';
import { frameRecords } from '../parse/frame';
import { summarize } from './block-summary';
import { packBlock } from './pack-block';

const WIDEST_THAT_FIT = Math.floor((4 * 2 ** 20) / 3);

test.each([-1, 0, 1, 2, 1000])(
  'a block of %i characters more than the buffer holds is packed whole',
  (more) => {
    const text = `${'€'.repeat(WIDEST_THAT_FIT + more - 3)}🪵\n`;
    const records = frameRecords({ text, firstLine: 1, lineCount: 1, wrapWidth: null });
    const { summary, text: stored } = packBlock(records);
    expect(String(Buffer.from(snappyUncompress(stored.packed, stored.utf8Length))) === text).toBe(true);
    expect(summary).toEqual(summarize(records));
  },
);
