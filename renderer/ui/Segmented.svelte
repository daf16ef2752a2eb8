<script lang="ts" generics="Value">
  import type { Option } from './types';

  interface Props {
    label: string;
    options: readonly Option<Value>[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label><input type="radio" {name} value={option.value} bind:group={value} />{option.label}</label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    height: var(--control-height);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--bg-raised);
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    padding: 0 var(--space-2);
    border-radius: 3px;
    color: var(--text-muted);
    white-space: nowrap;
  }
  label:hover {
    background: var(--bg-hover);
  }
  label:has(:checked) {
    background: var(--bg-selected);
    color: var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
