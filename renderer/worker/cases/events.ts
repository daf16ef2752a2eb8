/**
 * `grew` comes while a log is imported or followed, and `arrived` when an import has added blocks, which it will not
 * replace. `imported` comes after them if the case is kept, and also ends each spell of following.
 */
type CaseEvent = 'opened' | 'grew' | 'arrived' | 'imported' | 'deleted';
type Listener = (caseId: string) => void;

const listeners: Record<CaseEvent, Listener[]> = {
  opened: [],
  grew: [],
  arrived: [],
  imported: [],
  deleted: [],
};

/** For the features' services, to start their work on a case and to drop what they have cached. */
export const caseEvents = {
  on(event: CaseEvent, listener: Listener): void {
    listeners[event].push(listener);
  },
  emit(event: CaseEvent, caseId: string): void {
    for (const listener of listeners[event]) listener(caseId);
  },
};
