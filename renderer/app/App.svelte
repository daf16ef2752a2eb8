<script lang="ts">
  import Toasts from '../ui/Toasts.svelte';
  import { features } from './features';
</script>

{#each features as { welcome: Welcome }, index (index)}<Welcome />{/each}
<Toasts />
