<!-- Modal for as long as it is mounted. The browser traps and restores the focus, and closes it on Escape. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    width?: number;
    /** No heading and no padding, at the top of the window: for pickers. */
    bare?: boolean;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  const { title, width = 480, bare = false, onclose, children, footer }: Props = $props();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }
</script>

<dialog
  class={['floating', { bare }]}
  style:width="{width}px"
  aria-label={title}
  closedby={bare ? 'any' : 'closerequest'}
  {onclose}
  {@attach show}
>
  {#if !bare}<h2>{title}</h2>{/if}
  <div class="body">{@render children()}</div>
  {#if footer}<div class="footer">{@render footer()}</div>{/if}
  <!-- Last, so that the first field takes the focus. -->
  {#if !bare}<span class="close"><Button icon={X} label="Close" onclick={onclose} /></span>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 48px);
    max-height: calc(100vh - 64px);
    padding: 0;
  }
  dialog::backdrop {
    background: #0006;
  }
  dialog.bare {
    margin-top: 48px;
  }
  h2 {
    padding: var(--space-3) 44px var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--border);
  }
  .close {
    position: absolute;
    top: 10px;
    right: 10px;
  }
  .body {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
    padding: var(--space-4);
    overflow: auto;
  }
  .bare .body {
    padding: 0;
  }
  .footer {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--border);
  }
</style>
