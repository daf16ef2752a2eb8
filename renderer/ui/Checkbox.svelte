<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  let { checked = $bindable(), children, ...rest }: HTMLInputAttributes = $props();
</script>

<label><input {...rest} type="checkbox" bind:checked />{@render children?.()}</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: var(--control-height);
  }
  input {
    flex: none;
    margin: 0;
  }
</style>
