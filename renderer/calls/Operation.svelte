<script lang="ts">
  import Address from '../ui/Address.svelte';
  import Badge from '../ui/Badge.svelte';
  import type { Call } from './call';

  const { call }: { call: Call } = $props();
</script>

<!-- An RPC's name starts with its verb, and an exchange's ends with it. -->
{#if call.kind === 'rpc'}
  <span class="truncate" title={call.operation}>{call.operation}</span>
{:else}
  <Address address={call.operation} />
{/if}
{#if call.attempt > 1}<Badge tone="warning">try {call.attempt}</Badge>{/if}
