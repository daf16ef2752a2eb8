<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tone } from './types';

  const { tone = 'neutral', title, children }: { tone?: Tone; title?: string; children: Snippet } = $props();
  const neutral = $derived(tone === 'neutral');
</script>

<span
  {title}
  style:color="var(--{neutral ? 'text-muted' : tone})"
  style:background="var(--{neutral ? 'bg-hover' : `${tone}-bg`})"
>
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    height: 18px;
    padding: 0 6px;
    border-radius: 9px;
    font: 500 var(--text-sm) var(--font-ui);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
