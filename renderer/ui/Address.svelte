<!-- An address on one line. Short of room, it loses its start: the end is what tells instances apart. -->
<script lang="ts">
  const { address }: { address: string } = $props();
</script>

<span class="truncate" title={address}><bdi dir="ltr">{address}</bdi></span>

<style>
  span {
    direction: rtl;
    text-align: left;
  }
</style>
