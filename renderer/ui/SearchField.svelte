<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
  }

  let { label, value = $bindable(), ...rest }: Props = $props();
</script>

<span class="field">
  <Search size={13} />
  <input type="search" aria-label={label} placeholder={label} spellcheck="false" {...rest} bind:value />
</span>

<style>
  .field {
    position: relative;
    display: inline-flex;
    flex: 1 1 140px;
    max-width: 260px;
    align-items: center;
    min-width: 110px;
  }
  .field :global(svg) {
    position: absolute;
    left: 6px;
    color: var(--text-muted);
    pointer-events: none;
  }
  input {
    width: 100%;
    padding-left: 23px;
  }
</style>
