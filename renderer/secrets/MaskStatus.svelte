<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { secrets } from './secrets.svelte';

  const text = $derived(
    !secrets.isMasked ? 'Secrets are visible' : secrets.current ? 'Secrets masked' : 'Scanning for secrets…',
  );
</script>

<button
  type="button"
  class={{ exposed: !secrets.isMasked }}
  title={secrets.isMasked ? 'Show the secrets on screen' : 'Mask the secrets on screen'}
  onclick={() => secrets.setMasked(!secrets.isMasked)}
>
  {#if secrets.isMasked}<ShieldCheck size={12} />{:else}<Eye size={12} />{/if}
  {text}
</button>

<style>
  button {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0 var(--space-1);
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    white-space: nowrap;
    cursor: pointer;
  }

  .exposed {
    background: var(--warning-bg);
    color: var(--warning);
  }
</style>
