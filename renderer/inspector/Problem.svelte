<script lang="ts">
  import Callout from '../ui/Callout.svelte';
  import LinesLink from './LinesLink.svelte';

  const { text, line }: { text: string; line?: number | null } = $props();

  const AT_FIRST = 500;
  let whole = $derived(text.length <= AT_FIRST);
</script>

<Callout severity="error">
  <p>{whole ? text : `${text.slice(0, AT_FIRST)}…`}</p>
  {#if !whole}<button type="button" class="link" onclick={() => (whole = true)}>Show all</button>{/if}
  {#if line}<div><LinesLink first={line} /></div>{/if}
</Callout>

<style>
  p {
    white-space: pre-wrap;
  }
</style>
