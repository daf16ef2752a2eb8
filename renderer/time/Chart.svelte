<!-- The frame that the small charts share: a grid with labelled axes, and the pointer's place on it. -->
<script lang="ts" module>
  import { utcTicks } from 'd3';

  export const PLOT = { left: 52, right: 16, top: 8, bottom: 112, height: 132 };

  /** On whole seconds, minutes and hours, which a linear scale's ticks are not. */
  export function durationTicks(longestMs: number, count: number): number[] {
    return utcTicks(new Date(0), new Date(longestMs + 1), count).map(Number);
  }

  export interface Tick {
    at: number;
    label: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    width: number;
    xTicks: Tick[];
    yTicks: Tick[];
    pointerX: number | null;
    children: Snippet;
  }

  let { label, width = $bindable(), xTicks, yTicks, pointerX = $bindable(), children }: Props = $props();
</script>

<div bind:clientWidth={width}>
  <svg
    role="img"
    aria-label={label}
    height={PLOT.height}
    onpointermove={({ clientX, currentTarget }) =>
      (pointerX = clientX - currentTarget.getBoundingClientRect().left)}
    onpointerleave={() => (pointerX = null)}
  >
    {#each yTicks as tick (tick.at)}
      <line x1={PLOT.left} x2={width - PLOT.right} y1={tick.at} y2={tick.at} />
      <text x={PLOT.left - 6} y={tick.at + 4} text-anchor="end">{tick.label}</text>
    {/each}
    {#each xTicks as tick (tick.at)}
      <text x={tick.at} y={PLOT.height - 4} text-anchor="middle">{tick.label}</text>
    {/each}
    {@render children()}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  line {
    stroke: var(--border);
  }

  text {
    fill: var(--text-muted);
    font-size: var(--text-sm);
  }
</style>
