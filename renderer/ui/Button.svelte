<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './types';

  interface Props extends HTMLButtonAttributes {
    variant?: 'default' | 'primary' | 'ghost' | 'danger';
    icon?: Icon;
    /** The name and tooltip of a button that shows only its icon. */
    label?: string;
    /** Makes it a toggle. */
    pressed?: boolean;
  }

  const { icon: Glyph, label, pressed, children, variant, ...rest }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  title={label}
  aria-pressed={pressed}
  {...rest}
  class={[variant ?? (children ? 'default' : 'ghost'), { square: !children }]}
>
  {#if Glyph}<Glyph size={14} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control-height);
    padding: 0 var(--space-2);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--bg-raised);
    white-space: nowrap;
    cursor: pointer;
  }
  .square {
    width: var(--control-height);
    padding: 0;
  }
  .ghost {
    border-color: transparent;
    background: none;
    color: var(--text-muted);
  }
  button:hover:enabled {
    background: var(--bg-hover);
  }
  .primary,
  .danger {
    --fill: var(--accent);
    border-color: transparent;
    background: var(--fill);
    color: var(--on-accent);
    font-weight: 600;
    outline-offset: 1px;
  }
  .danger {
    --fill: var(--danger);
  }
  button:is(.primary, .danger):hover:enabled {
    background: color-mix(in srgb, var(--fill) 85%, var(--text));
  }
  button[aria-pressed='true']:enabled {
    background: var(--bg-selected);
    color: var(--accent);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
</style>
