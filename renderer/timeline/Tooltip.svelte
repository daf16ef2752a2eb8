<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import StatusMark from '../ui/StatusMark.svelte';
  import type { Description } from './describe';

  const { description, x, y }: { description: Description; x: number; y: number } = $props();
  const GAP = 14;
  let width = $state(0);
  let height = $state(0);
  const left = $derived(Math.min(x + GAP, (innerWidth.current ?? 0) - width - GAP));
  const top = $derived(y + GAP + height < (innerHeight.current ?? 0) ? y + GAP : y - GAP - height);
</script>

<div
  class="floating"
  role="tooltip"
  style:translate="{left}px {top}px"
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <strong class="mono clipped">{description.title}</strong>
  {#if description.status}<StatusMark status={description.status} labelled />{/if}
  {#if description.error}<p class="error clipped">{description.error}</p>{/if}
  <dl>
    {#each description.facts as [name, value] (name)}
      <dt class="muted">{name}</dt>
      <dd class="numeric truncate">{value}</dd>
    {/each}
  </dl>
  {#if description.hint}<p class="muted hint">{description.hint}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    top: 0;
    left: 0;
    display: grid;
    gap: var(--space-1);
    max-width: 420px;
    padding: var(--space-2) var(--space-3);
    pointer-events: none;
  }

  .clipped {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .error {
    color: var(--danger);
  }

  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    column-gap: var(--space-3);
  }

  dl:empty {
    display: none;
  }

  .hint {
    font-size: var(--text-sm);
  }
</style>
