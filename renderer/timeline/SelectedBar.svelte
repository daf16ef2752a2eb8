<!-- Lies unseen over the selected bar, for screen readers and magnifiers, which cannot look into a canvas. -->
<script lang="ts">
  import type { Bar } from '../../shared/swimlane/bars';
  import { workBox, type Scene } from '../../shared/swimlane/scene';
  import { describeBar, spoken } from './describe';

  const { id, scene, bar }: { id: string | null; scene: Scene; bar: Bar } = $props();
  const chart = $derived(scene.chart);
  const label = $derived(spoken(describeBar(chart, bar)));
  const box = $derived(workBox(scene, bar));
</script>

{#if box}
  <div
    {id}
    role="option"
    aria-selected="true"
    aria-label={label}
    style:position="absolute"
    style:left="{box.x}px"
    style:top="{box.y}px"
    style:width="{Math.max(0, box.width)}px"
    style:height="{box.height}px"
  ></div>
{/if}
