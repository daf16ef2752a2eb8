import { MIN_NEEDLE } from '../../shared/redact/hunt/needle-search';
import type { UserRules } from '../../shared/redact/model';
import { workspace } from '../app/workspace.svelte';
import { toast } from '../ui/toasts.svelte';
import { secretsService } from './client';

class Secrets {
  isMasked = $state(true);
  isEditingRules = $state(false);

  /** Makes a change to the open case, then has every view draw its masks again. */
  async change<Result>(action: (caseId: string) => Promise<Result>): Promise<Result | null> {
    const { caseId } = workspace;
    if (!caseId) return null;
    const result = await action(caseId);
    workspace.refresh();
    return result;
  }

  async changeRules(action: 'add' | 'remove', rules: Partial<UserRules>): Promise<void> {
    await this.change((caseId) => secretsService.changeRules(caseId, action, rules));
  }

  async setMasked(isMasked: boolean): Promise<void> {
    this.isMasked = isMasked;
    await secretsService.setMasked(isMasked);
    workspace.refresh();
  }
}

export const secrets = new Secrets();

export async function redactEverywhere(text: string): Promise<void> {
  const word = text.trim();
  if (word.length < MIN_NEEDLE || word.includes('\n')) {
    toast(`Select at least ${MIN_NEEDLE} characters within one line to redact them.`);
  } else if (word.includes('REDACTED-')) {
    toast('Part of this text is redacted already. Select only what is left.');
  } else {
    await secrets.changeRules('add', { words: [word] });
    toast('The text is now redacted everywhere.', {
      label: 'Undo',
      run: () => secrets.changeRules('remove', { words: [word] }),
    });
  }
}
