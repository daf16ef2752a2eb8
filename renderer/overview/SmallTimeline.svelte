<script lang="ts">
  import { THUMBNAIL_HEIGHT, thumbnailOf } from '../../shared/swimlane/paint-thumbnail';
  import { scaleOf } from '../../shared/swimlane/scene';
  import { framing } from '../../shared/swimlane/viewport';
  import { workspace } from '../app/workspace.svelte';
  import { showLanes } from '../timeline/show-selection';
  import Surface from '../timeline/Surface.svelte';
  import { palette } from '../timeline/theme.svelte';
  import { timeline } from '../timeline/timeline.svelte';
  import Card from './Card.svelte';

  let width = $state(0);
  /** Laying out a huge run takes a moment, which the verdict must not wait for. */
  let idle = $state(false);
  const chart = $derived(idle && !workspace.case?.importing ? timeline.chart : null);
  const paint = $derived(chart && thumbnailOf(chart));

  $effect(() => {
    const request = requestIdleCallback(() => (idle = true), { timeout: 300 });
    return () => cancelIdleCallback(request);
  });

  /** A click leads to the walk under the pointer, and a key to the whole run. */
  function open({ offsetX, detail }: MouseEvent): void {
    const at = chart && detail > 0 ? scaleOf({ window: chart.extent, width }).invert(offsetX) : -1;
    const walk = chart?.walks.findLast(({ start, end }) => start <= at && at <= end);
    timeline.view.camera.jumpTo(walk ? framing(walk, 0.02) : null);
    showLanes();
  }
</script>

<Card title="What ran when" more="Timeline" onmore={showLanes}>
  <button
    type="button"
    aria-label="Open the timeline"
    title="The walks, their resources, and in orange the critical path. Click to open the timeline at a walk."
    style:height="{THUMBNAIL_HEIGHT}px"
    bind:clientWidth={width}
    onclick={open}
  >
    {#if paint}<Surface
        {width}
        height={THUMBNAIL_HEIGHT}
        paint={(painter) => paint(painter, palette(), width)}
      />{:else if workspace.case?.importing}<span class="muted">Drawn when the import has ended</span>{/if}
  </button>
</Card>

<style>
  button {
    margin-inline: -10px;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: none;
    cursor: pointer;
  }
</style>
