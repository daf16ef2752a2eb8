<script lang="ts">
  import type { Selection } from '../app/place';
  import { workspace } from '../app/workspace.svelte';

  const { to, text }: { to: Selection; text: string } = $props();
</script>

<button type="button" class="link" onclick={() => workspace.select(to)}>{text}</button>
