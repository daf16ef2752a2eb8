import type { Exchange, Rpc, Run } from '../model';

/** A request without a logged answer is still under way only if the work that sent it is. */
export function statusOfExchange(run: Run, { status, error, response, rpc, span }: Exchange): Rpc['status'] {
  if (error !== null || (status ?? 0) >= 400) return 'failed';
  if (status !== null) return 'ok';
  const senders = [run.rpcs[rpc ?? -1], run.spans[span ?? -1]];
  const sender = senders.find((work) => work && work.status !== 'unknown');
  return !response && sender?.status === 'unfinished' ? 'unfinished' : 'unknown';
}
