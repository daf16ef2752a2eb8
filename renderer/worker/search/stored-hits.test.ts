import '../testing/profile';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packBlock } from '../../../shared/case/pack-block';
import { blocksOf } from '../../../shared/parse/cut-blocks';
import { frameRecords } from '../../../shared/parse/frame';
import { parseQuery } from '../../../shared/query/parse';
import { planQuery } from '../../../shared/query/plan';
import { hitFinder } from './block-hits';
import { storedHitFinder } from './stored-hits';

const STAMP = '2026-01-01T00:00:00.000Z';
const LINES = [
  `${STAMP} [TRACE] vertex "module.kiln.acme_pot.tall[2]": visit complete`,
  `${STAMP} [TRACE] vertex "module.kiln[0].acme_pot.tall[\\"é\\"]": Starting Visit`,
  `${STAMP} [DEBUG] provider.terraform-provider-acme: sent: tf_req_id=ab12-cd tf_rpc=ReadResource size=12`,
  `${STAMP} [ERROR] vi\x1b[31msit com\x1b[0mplete at acme_\x1b[1mpot.low`,
  '{"@level":"info","@message":"a \\u003cglaze\\u003e \\"fired\\"","tf_req_id":"ef34"}',
  '  acme_pot.low - visit complete, and VISIT COMPLETE',
  'Glaze <É> fired',
  '',
];
const TERMS = [
  ...['"visit complete"', 'VISIT', 'é', '<glaze>', 'fired', 'absent', '/vis.t/', 'level:error', 'line:2..3'],
  ...['addr:module.kiln.acme_pot.tall', 'addr:acme_pot.low', 'addr:*.tall[2]', 'req:ab12', 'req:ef34'],
  ...[
    'rpc:readresource',
    'field:size=12',
    'field:size>3',
    '"<glaze> \\"fired"',
    'addr:module.kiln[0].acme_pot',
    'addr:kiln.low',
  ],
];

const term = fc.constantFrom(...TERMS);
const filters = fc.oneof(
  term,
  fc.tuple(term, fc.constantFrom(' ', ' OR ', ' -'), term).map((parts) => parts.join('')),
);
const texts = fc
  .tuple(fc.array(fc.constantFrom(...LINES), { minLength: 1, maxLength: 5 }), fc.constantFrom('\n', 'x'))
  .map(([lines, end]) => lines.join('\n') + end);

test('a stored block of any format has the hits of its text', async () => {
  await fc.assert(
    fc.asyncProperty(texts, filters, fc.constantFrom(null, null, 80), async (text, filter, wrapWidth) => {
      const query = parseQuery(filter);
      const plan = await planQuery(query, []);
      const block = { ...blocksOf(text)[0], wrapWidth };
      const [expected, find] = [hitFinder(query, plan)(block), storedHitFinder(query, plan)];
      expect(await find({ ...block, ...packBlock(frameRecords(block)).text })).toEqual(expected);
      expect(await find({ ...block, packed: new Uint8Array(deflateRawSync(text)) })).toEqual(expected);
    }),
    { seed: 7, numRuns: 1000 },
  );
});
