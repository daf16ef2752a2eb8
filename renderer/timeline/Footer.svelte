<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import ListTree from '@lucide/svelte/icons/list-tree';
  import MessageSquarePlus from '@lucide/svelte/icons/message-square-plus';
  import type { Chart } from '../../shared/swimlane/chart';
  import { AXIS_REMARKS, legendOf, SWATCH } from '../../shared/swimlane/legend';
  import type { Sheet } from '../../shared/swimlane/sheet';
  import { workspace } from '../app/workspace.svelte';
  import { anchorOfTime, currentAnchor } from '../notes/actions';
  import { notes } from '../notes/notes.svelte';
  import Button from '../ui/Button.svelte';
  import { toastError } from '../ui/toasts.svelte';
  import { saveImage } from './actions';
  import Surface from './Surface.svelte';
  import { timeline } from './timeline.svelte';

  const { chart, sheet }: { chart: Chart; sheet: Sheet } = $props();
  const legend = $derived(legendOf({ chart, sheet, criticalPath: timeline.criticalPath }));
  const remark = $derived(AXIS_REMARKS[chart.axis.unit]);
  const { selected } = $derived(timeline);

  async function annotate(): Promise<void> {
    const anchor = await (workspace.timeRange ? anchorOfTime(workspace.timeRange) : currentAnchor());
    if (anchor) notes.annotate(anchor);
  }
</script>

<div class="footer">
  <ul class="muted" aria-label="Legend">
    {#each legend as entry (entry.label)}
      <li>
        <Surface
          {...SWATCH}
          paint={(painter) => entry.paint(painter, timeline.palette, { ...SWATCH, x: 0, y: 0 })}
        />
        {entry.label}
      </li>
    {/each}
    {#if remark}<li>{remark}</li>{/if}
  </ul>
  <Button
    icon={ListTree}
    label="Show the selected resource's calls (Enter)"
    disabled={!timeline.canExpand}
    pressed={!!selected && sheet.isExpanded(selected)}
    onclick={() => selected && timeline.toggleCalls(selected)}
  />
  <Button
    icon={MessageSquarePlus}
    label={workspace.timeRange ? 'Note on the time range (Shift+N)' : 'Note on the selection (N)'}
    disabled={!workspace.timeRange && !workspace.selection}
    onclick={() => annotate().catch(toastError)}
  />
  {#each ['svg', 'png'] as const as format (format)}
    {const name = $derived(format.toUpperCase())}
    <Button
      variant="ghost"
      icon={Download}
      aria-label="Save timeline as {name}"
      title="Save timeline as {name}"
      onclick={() => saveImage(format).catch(toastError)}
    >
      {name}
    </Button>
  {/each}
</div>

<style>
  .footer {
    display: flex;
    flex: none;
    align-items: center;
    padding: 1px var(--space-1) 1px var(--space-2);
    border-top: 1px solid var(--border);
    background: var(--bg-subtle);
    font-size: var(--text-sm);
  }

  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
</style>
