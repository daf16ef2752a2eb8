import { VARIABLE_PROMPT_FAILED } from '../../parse/phrases/errors';
import { INTERRUPTED, VALUE_AWAITED } from '../../parse/phrases/output';
import { ASKING_FOR_INPUT } from '../../parse/phrases/walks';
import { opensUiText, withoutQuoting } from '../../parse/ui-text';
import type { RunRecord } from '../run-record';
import { excerpt } from '../excerpt';
import { stageOf } from '../output/stage';
import { jobLineOf } from './job-lines';
import type { SignalOf } from './signal';
import type { SignalStore } from './store';

const VALUE = /^"?(var\.[\w-]+|provider\.[\w-]+\.[\w.-]+)"?$/;
const OTHER_QUESTION = /^Do you want to (?:copy|migrate|overwrite|override) .{1,200}\?$/;
const APPROVAL = /^"approve"|^Do you (?:really )?want to (?:perform|destroy)/;

/** Follows the questions that a run asks its user: for a value, or for approval. */
export class PromptReader {
  private open: SignalOf<'prompt'> | null = null;
  /** The UI names its question some lines above the prompt. */
  private question: { subject: string | null } | null = null;

  constructor(private readonly store: SignalStore) {}

  get heedsChatter(): boolean {
    return this.open !== null;
  }

  readCore(record: RunRecord): void {
    const failed = record.level === 'warn' ? VARIABLE_PROMPT_FAILED.valuesIn(record) : null;
    if (failed) this.ask(record, `var.${failed.name}`).error = excerpt(failed.error ?? '');
    this.close();
    const question = questionIn(ASKING_FOR_INPUT.valuesIn(record)?.what?.split('\n', 1)[0]);
    if (question) this.open = this.ask(record, question.subject);
  }

  readText(record: RunRecord): void {
    const line = withoutQuoting(record.message);
    const answer = VALUE_AWAITED.match(line)?.answer?.trim();
    if (this.open && INTERRUPTED.opens(line)) this.open.error = 'interrupted';
    // A CI system may never show the prompt, since no line break follows it.
    if (this.question?.subject && jobLineOf(line)?.kind === 'stopped')
      this.ask(record, this.question.subject);
    else if (answer === undefined) {
      this.question = questionIn(line) ?? (this.question && stageOf(line) ? null : this.question);
      // The UI's own telling of a question follows core's.
      if (this.open && !this.question && opensUiText(line) && !jobLineOf(line)) this.close();
    } else if (this.question) {
      this.open = this.ask(record, this.question.subject);
      this.question = null;
      if (answer !== '' && !jobLineOf(answer)) this.close();
    }
  }

  private ask(record: RunRecord, subject: string | null): SignalOf<'prompt'> {
    if (this.open?.subject !== subject) this.close();
    return this.store.add(record, subject ?? '', { kind: 'prompt', subject, answered: false, error: null });
  }

  private close(): void {
    if (this.open) this.open.answered = true;
    this.open = null;
  }
}

function questionIn(text: string | undefined): { subject: string | null } | null {
  if (text === undefined) return null;
  const subject = VALUE.exec(text)?.[1] ?? OTHER_QUESTION.exec(text)?.[0];
  return subject ? { subject: excerpt(subject) } : APPROVAL.test(text) ? { subject: null } : null;
}
