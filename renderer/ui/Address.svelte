<!-- An address on one line. Short of room, it loses its middle: the end is what tells instances apart. -->
<script lang="ts">
  const { address }: { address: string } = $props();

  const KEPT_CHARS = 12;
  const cut = $derived(Math.max(0, address.length - KEPT_CHARS));
</script>

<span class="address" title={address}>
  <span class="truncate">{address.slice(0, cut)}</span><span>{address.slice(cut)}</span>
</span>

<style>
  .address {
    display: inline-flex;
    min-width: 0;
    max-width: 100%;
    overflow: hidden;
  }
  span {
    white-space: pre;
  }
</style>
