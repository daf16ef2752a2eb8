<!-- Invites a drop. The preload script takes the drop itself. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';

  let isDragging = $state(false);

  function accept(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDragging = event.type !== 'drop';
  }

  function leave({ relatedTarget }: DragEvent): void {
    const hasLeftWindow = relatedTarget === null;
    if (hasLeftWindow) isDragging = false;
  }
</script>

<!-- A press means that no drag is under way, even if its end was never reported. -->
<svelte:window
  ondragenter={accept}
  ondragover={accept}
  ondrop={accept}
  ondragleave={leave}
  onpointerdown={() => (isDragging = false)}
/>

<!-- It covers the page, because a drop is lost if the element under the pointer is removed before it. -->
{#if isDragging}
  <div class="cover">
    <div class="invitation"><FileDown size={32} /><strong>Drop to open</strong></div>
  </div>
{/if}

<style>
  .cover {
    position: fixed;
    inset: 0;
    z-index: 50;
    display: grid;
    padding: var(--space-2);
  }

  .invitation {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-2);
    border: 2px dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--accent-bg) 92%, transparent);
    color: var(--accent);
    font-size: var(--text-xl);
  }
</style>
