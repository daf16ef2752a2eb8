<!-- Only shows where a file will land: the preload script takes the drop itself. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';

  /** Each element that the pointer crosses reports its own entering and leaving. */
  let depth = $state(0);

  const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  function accept(event: DragEvent): void {
    if (holdsFiles(event)) event.preventDefault();
  }
</script>

<svelte:window
  ondragenter={(event) => holdsFiles(event) && depth++}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondragover={accept}
  ondrop={(event) => {
    accept(event);
    depth = 0;
  }}
/>

{#if depth > 0}
  <div><FileDown size={32} /><strong>Drop to open</strong></div>
{/if}

<style>
  div {
    position: fixed;
    inset: var(--space-2);
    z-index: 50;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    border: 2px dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--accent-bg) 92%, transparent);
    color: var(--accent);
    font-size: var(--text-xl);
    pointer-events: none;
  }
</style>
