<script lang="ts">
  import type { Snippet } from 'svelte';
  import StatusMark from './StatusMark.svelte';

  const { severity = 'info', children }: { severity?: 'info' | 'warning' | 'error'; children: Snippet } =
    $props();
  const tone = $derived({ info: 'accent', warning: 'warning', error: 'danger' }[severity]);
</script>

<div class="callout" style:background="var(--{tone}-bg)">
  <StatusMark status={severity} size={16} />
  <div class="text">{@render children()}</div>
</div>

<style>
  .callout {
    display: flex;
    flex: none;
    align-items: start;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius);
  }
  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
