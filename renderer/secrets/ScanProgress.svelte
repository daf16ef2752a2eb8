<script lang="ts">
  import { workspace } from '../app/workspace.svelte';
  import Placeholder from '../ui/Placeholder.svelte';
  import { store } from '../store/store';

  const POLL_MS = 250;

  let share = $state<number | null>(null);

  $effect(() => {
    const timer = setInterval(async () => {
      if (workspace.caseId) share = await store.secrets.scanProgress(workspace.caseId);
    }, POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<Placeholder kind="loading" title="Scanning for secrets">
  {#if workspace.case?.importing}
    The scan ends after the import.
  {:else if share === null}
    Counting where each value occurs.
  {:else}
    {Math.round(share * 100)}% of the log read.
  {/if}
</Placeholder>
