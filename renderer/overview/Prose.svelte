<!-- A finding's sentences. A long error is folded, and `commands` are set in a fixed-width font. -->
<script lang="ts">
  const { text, lead }: { text: string; lead?: string } = $props();

  const FOLD_CHARS = 900;
  let unfolded = $state(false);

  const folded = $derived(!unfolded && text.length > FOLD_CHARS * 1.3);
  const shown = $derived(folded ? `${text.slice(0, FOLD_CHARS)}…` : text);
  // Only advice is the app's own wording; a backtick in quoted log text is just a character.
  const parts = $derived(lead ? shown.split('`') : [shown]);
</script>

<p>
  {#if lead}<strong>{`${lead}: `}</strong>{/if}{#each parts as part, at (at)}{#if at % 2}<code>
        {part}
      </code>{:else}{part}{/if}{/each}
  {#if folded}<button type="button" class="link" onclick={() => (unfolded = true)}>Show all</button>{/if}
</p>

<style>
  p {
    white-space: pre-line;
  }
</style>
