<script lang="ts">
  import StatusMark from '../ui/StatusMark.svelte';
  import type { Call } from './call';

  const { call }: { call: Call } = $props();
</script>

<StatusMark status={call.status} size={13} />
{#if call.httpStatus !== null}
  <span class={['numeric', call.status]} title={call.error}>{call.httpStatus}</span>
{/if}

<style>
  .failed {
    color: var(--status-failed);
  }
</style>
