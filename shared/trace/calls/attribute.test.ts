import { expect, it } from 'vitest';
import { APPLY_WALK, modernLog, slot, visitEnd, visitStart } from '../../testing/log-text';
import { runOf } from '../../testing/runs';

const fields = (id: string) => `tf_req_id=${id} tf_resource_type=kiln_pot tf_rpc=ApplyResourceChange`;
const call = (id: string, from: number, to: number, body = '') => [
  `${from} TRACE provider.terraform-provider-kiln: Received request: ${fields(id)}`,
  `${from} DEBUG provider.terraform-provider-kiln: Sending HTTP Request: tf_http_req_method=PUT tf_http_req_uri=/pots tf_http_req_body="${body}" ${fields(id)}`,
  `${to} TRACE provider.terraform-provider-kiln: Served request: ${fields(id)}`,
];
const work = (address: string) => [visitStart(0, address), slot(0, address)];
const ties = (...rows: string[]) => {
  const { rpcs, spans } = runOf(modernLog(APPLY_WALK, ...rows));
  return rpcs.map(({ span, confidence }) => [spans[span ?? -1]?.address, confidence]);
};
const both = [...work('kiln_pot.red'), ...work('kiln_pot.blue')];
const bothEnd = [visitEnd(900, 'kiln_pot.red'), visitEnd(900, 'kiln_pot.blue')];

it('is certain of the only resource of that type at work', () => {
  expect(
    ties(
      ...work('kiln_pot.red'),
      ...work('kiln_lid.red'),
      visitStart(0, 'kiln_pot.queued'),
      ...call('1', 5, 90),
    ),
  ).toEqual([['kiln_pot.red', 'certain']]);
});

it('leaves calls alone that could be either resource', () => {
  expect(ties(...both, ...call('1', 5, 890), ...bothEnd)).toEqual([[undefined, null]]);
});

it('thinks it likely from a name in the request', () => {
  expect(ties(...both, ...call('1', 5, 890, 'colour=blue'), ...bothEnd)).toEqual([
    ['kiln_pot.blue', 'likely'],
  ]);
});

it('withdraws two claims on one resource', () => {
  const rows = [
    ...both,
    ...call('1', 5, 100),
    ...call('2', 5, 100),
    visitEnd(105, 'kiln_pot.red'),
    visitEnd(900, 'kiln_pot.blue'),
  ];
  expect(ties(...rows)).toEqual([
    [undefined, null],
    [undefined, null],
  ]);
});
