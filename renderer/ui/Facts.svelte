<!-- Lays out the `dt` and `dd` pairs that it is given in two columns. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<dl>{@render children()}</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    gap: 3px var(--space-3);
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  dl > :global(dt) {
    min-width: 64px;
    color: var(--text-muted);
  }
</style>
