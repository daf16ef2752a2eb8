import type { RunRecord } from '../run-record';
import { excerpt } from '../excerpt';
import type { SignalStore } from './store';

const COMPLETED =
  /^(?:(?:Apply|Destroy) complete!|Plan: \d+ to |No changes\. |Changes to Outputs:|Success! |Import successful!|(?:Terraform|OpenTofu) has been successfully initialized!)/;
const INTERRUPTED = /^(?:Interrupt received\.|Two interrupts received\.|Stopping operation\.\.\.)/;
const DECLINED = /^(?:Error: )?(?:Apply|Destroy) (?:cancelled|discarded)\./;
const DELETED = /^# (.{1,1000}) has been deleted$/;

/** What the command printed for its user, as text or as `-json` events. */
export function readUiLine(store: SignalStore, record: RunRecord, message: string): void {
  const text = message.trim();
  if (COMPLETED.test(text)) store.add(record, text.slice(0, 5), { kind: 'completed', text: excerpt(text) });
  else if (INTERRUPTED.test(text)) store.add(record, '', { kind: 'interrupt' });
  else if (DECLINED.test(text)) store.add(record, '', { kind: 'declined' });
  else {
    const address = DELETED.exec(text)?.[1];
    if (address)
      store.add(record, address, { kind: 'gone', source: '', text: '', address, resourceType: null });
  }
}
