<script lang="ts">
  import { keysOf, onMac } from './shortcut';

  const { shortcut }: { shortcut: string } = $props();
</script>

<span>
  {#each keysOf(shortcut, onMac()) as key (key)}<kbd>{key}</kbd>{/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    gap: 2px;
  }
  kbd {
    min-width: 18px;
    padding: 0 var(--space-1);
    border: 1px solid var(--border);
    border-radius: 3px;
    background: var(--bg-subtle);
    color: var(--text-muted);
    font: var(--text-sm) / 16px var(--font-ui);
    text-align: center;
  }
</style>
