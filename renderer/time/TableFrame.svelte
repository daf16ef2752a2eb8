<!-- Gives a table the height of its rows, up to a limit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { rows, children }: { rows: number; children: Snippet } = $props();
  const MOST_ROWS = 10;
</script>

<div style:--rows={Math.min(rows, MOST_ROWS) + 1}>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    height: calc(var(--rows) * var(--row-height) + 3px);
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
