import { workspace } from '../app/workspace.svelte';
import { desktop } from '../store/desktop';
import { secretsService } from './client';

/** The only way to the clipboard. It redacts even while the screen shows the values. */
export async function copySanitized(text: string): Promise<void> {
  const { caseId } = workspace;
  await desktop.copyText(caseId ? await secretsService.sanitizeText(caseId, text) : text);
}
