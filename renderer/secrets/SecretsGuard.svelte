<script lang="ts">
  import { untrack } from 'svelte';
  import { workspace } from '../app/workspace.svelte';
  import { toastError } from '../ui/toasts.svelte';
  import { copySanitized, selectedText } from './clipboard';
  import RulesDialog from './RulesDialog.svelte';
  import { secrets } from './secrets.svelte';

  /** The browser's own copy would bypass the redactor. */
  function copyInstead(event: ClipboardEvent): void {
    event.preventDefault();
    const text = selectedText();
    if (!text) return;
    copySanitized(text).catch(toastError);
    // The only way to delete the selection that a field's Undo knows about.
    if (event.type === 'cut') document.execCommand('delete');
  }

  function refuseTextDrag(event: DragEvent): void {
    if (event.dataTransfer?.types.includes('text/plain') && selectedText()) event.preventDefault();
  }

  const scannable = $derived(workspace.case && !workspace.case.importing ? workspace.caseId : null);
  const lineCount = $derived(workspace.case?.lineCount);
  let waiting: ReturnType<typeof setTimeout> | undefined;

  $effect(() => {
    if (!scannable || !lineCount) return;
    const pauseMs = untrack(() => secrets.pauseMs);
    if (pauseMs === 0) clearTimeout(waiting);
    else if (waiting) return;
    waiting = setTimeout(() => {
      waiting = undefined;
      if (scannable) void secrets.load(scannable);
    }, pauseMs);
  });
</script>

<svelte:window oncopy={copyInstead} oncut={copyInstead} ondragstart={refuseTextDrag} />

{#if secrets.isEditingRules && secrets.current}
  <RulesDialog caseId={secrets.current.caseId} settings={secrets.current.settings} />
{/if}
