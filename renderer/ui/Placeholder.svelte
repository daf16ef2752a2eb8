<!-- What a view shows in place of its content: nothing to show, not yet, or a failure. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Inbox from '@lucide/svelte/icons/inbox';
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
  import type { Snippet } from 'svelte';
  import type { Icon } from './types';

  interface Props {
    kind?: 'empty' | 'loading' | 'error';
    icon?: Icon;
    title: string;
    /** Why, and what to do about it. */
    children?: Snippet;
    actions?: Snippet;
  }

  const { kind = 'empty', icon, title, children, actions }: Props = $props();
  const Glyph = $derived(icon ?? { empty: Inbox, loading: LoaderCircle, error: CircleAlert }[kind]);
</script>

<div class="placeholder {kind}" role={kind === 'error' ? 'alert' : 'status'}>
  <span class="icon"><Glyph size={22} /></span>
  <strong>{title}</strong>
  {#if children}<div class="detail">{@render children()}</div>{/if}
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</div>

<style>
  .placeholder {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    gap: 6px;
    padding: var(--space-4);
    text-align: center;
  }
  .icon {
    display: flex;
    color: var(--text-muted);
  }
  .error .icon {
    color: var(--danger);
  }
  /* Most loads end before this shows, which spares the eye a flash. */
  .loading {
    animation: appear 0s 150ms backwards;
  }
  .loading .icon {
    animation: spin 1s steps(8) infinite;
  }
  .detail {
    max-width: 460px;
    color: var(--text-muted);
    overflow-wrap: anywhere;
  }
  .actions {
    display: flex;
    gap: var(--space-2);
    margin-top: 6px;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
</style>
