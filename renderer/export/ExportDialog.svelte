<script lang="ts">
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import { untrack } from 'svelte';
  import { describeRemovals, NO_GUARANTEE } from '../../shared/redact/removals';
  import { workspace } from '../app/workspace.svelte';
  import { paneQuery } from '../log/pane-query';
  import { copySanitized } from '../secrets/clipboard';
  import Button from '../ui/Button.svelte';
  import Callout from '../ui/Callout.svelte';
  import Checkbox from '../ui/Checkbox.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toastError } from '../ui/toasts.svelte';
  import { exportDialog } from './export.svelte';
  import { previewJob, saveJob, type Request } from './job.svelte';
  import PreviewPane from './PreviewPane.svelte';
  import TargetList from './TargetList.svelte';

  const { caseId, onclose }: { caseId: string; onclose: () => void } = $props();
  const preview = previewJob();
  const save = saveJob();
  let onlyFilter = $state(false);
  let onlyTimeRange = $state(false);
  let copied = $state(false);

  const { target } = $derived(exportDialog);
  // Fixed while the dialog is open, so that a growing log does not restart the preview or a save.
  const { filter, timeRange } = workspace;
  const run = workspace.case?.runs[workspace.runIndex];
  const hasFilter = paneQuery(filter, null, run) !== null;
  const hasTimeRange = paneQuery('', timeRange, run) !== null;
  const query = $derived(paneQuery(onlyFilter ? filter : '', onlyTimeRange ? timeRange : null, run));
  const request: Request = $derived({ caseId, target, query });

  function copy(): void {
    if (preview.result) copySanitized(preview.result.text).then(() => (copied = true), toastError);
  }

  function startSaving(): void {
    // One reading of a large log at a time.
    if (preview.running) preview.reset();
    void save.start(request).then(() => preview.result ?? preview.start(request));
  }

  function reviewSecrets(): void {
    onclose();
    workspace.go({ view: 'secrets' });
  }

  $effect(() => {
    const wanted = request;
    untrack(() => void preview.start(wanted));
    return () => {
      preview.reset();
      save.reset();
      copied = false;
    };
  });
</script>

<Dialog title="Export" width={1040} {onclose}>
  <div class="columns">
    <TargetList bind:target={exportDialog.target} disabled={save.running} />
    <div class="main">
      {#if target === 'log'}
        <div class="scope">
          <Checkbox bind:checked={onlyFilter} disabled={!hasFilter || save.running}>
            Only lines that match the filter
          </Checkbox>
          <Checkbox bind:checked={onlyTimeRange} disabled={!hasTimeRange || save.running}>
            Only the selected time range
          </Checkbox>
        </div>
      {/if}
      <PreviewPane job={preview} {target} />
      <div role="status">
        {#if save.error}
          <Callout severity="error"><strong>Nothing was saved.</strong> {save.error}</Callout>
        {:else if save.result}
          <Callout>
            <p><strong>Saved</strong> <span class="mono">{save.result.path}</span></p>
            <p>{describeRemovals(save.result.removed)}</p>
          </Callout>
        {/if}
      </div>
    </div>
  </div>
  {#snippet footer()}
    {#if save.running}
      <progress class="spacer" aria-label="Export" value={save.progress}></progress>
      <Button onclick={() => save.reset()}>Cancel</Button>
    {:else}
      <span class="muted spacer">
        {NO_GUARANTEE}
        <button class="link" onclick={reviewSecrets}>Review what is removed</button>
      </span>
      {#if target === 'markdown'}
        <Button icon={ClipboardCopy} disabled={!preview.result} onclick={copy}>
          {copied ? 'Copied' : 'Copy'}
        </Button>
      {/if}
    {/if}
    <Button variant="primary" disabled={save.running || preview.result?.text === ''} onclick={startSaving}>
      Save…
    </Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 260px minmax(0, 1fr);
    gap: var(--space-3);
    height: 600px;
    min-height: 0;
  }
  .main {
    display: flex;
    flex-direction: column;
  }
  .scope {
    display: flex;
    gap: var(--space-4);
    margin-bottom: var(--space-2);
  }
  [role='status']:has(*) {
    margin-top: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
