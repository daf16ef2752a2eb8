<!-- The loop from top to bottom, with an arrow from its last vertex back to its first. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';

  const { loop }: { loop: string[] } = $props();
</script>

<ol
  aria-label="Dependency cycle: each depends on the next, and the last on the first"
  class={{ single: loop.length === 1 }}
>
  {#each loop as name, at (at)}
    <li>
      <code>{name}</code>
      {#if at < loop.length - 1}<span class="edge"><ArrowDown size={14} />depends on</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --middle: 12px;
    position: relative;
    margin: var(--space-1) 0;
    padding: 0 0 0 28px;
    list-style: none;
  }

  .single {
    --middle: 5px;
  }

  ol::before {
    position: absolute;
    inset: var(--middle) auto var(--middle) 4px;
    width: 24px;
    border: 1.5px solid var(--danger);
    border-right: 0;
    border-radius: 10px 0 0 10px;
    content: '';
  }

  ol::after {
    position: absolute;
    top: calc(var(--middle) - 4.5px);
    left: 20px;
    border: 5px solid transparent;
    border-right: 0;
    border-left: 8px solid var(--danger);
    content: '';
  }

  code {
    display: inline-block;
    padding: 3px var(--space-2);
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--danger-bg);
  }

  .edge {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 2px var(--space-4);
    color: var(--danger);
    font-size: var(--text-sm);
  }
</style>
