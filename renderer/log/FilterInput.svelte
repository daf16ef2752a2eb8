<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Star from '@lucide/svelte/icons/star';
  import X from '@lucide/svelte/icons/x';
  import Button from '../ui/Button.svelte';
  import { FilterDraft } from './filter-draft.svelte';
  import type { Pane } from './pane.svelte';
  import { preferences } from './preferences.svelte';

  const { pane }: { pane: Pane } = $props();
  const id = $props.id();
  // svelte-ignore state_referenced_locally
  const draft = new FilterDraft(pane);

  const mistake = $derived(draft.shownMistake);
</script>

<div class="filter">
  <span class="icon"><Search size={13} /></span>
  <input
    class="mono"
    role="combobox"
    aria-label="Filter the log"
    placeholder="{preferences.mode === 'filter' ? 'Filter' : 'Find'}: words, /regex/, level:>=warn, addr:…"
    spellcheck="false"
    autocomplete="off"
    aria-autocomplete="list"
    aria-expanded={draft.suggestions.length > 0}
    aria-controls="{id}-options"
    aria-activedescendant={draft.active < 0 ? undefined : `${id}-${draft.active}`}
    aria-invalid={!!mistake}
    aria-describedby={mistake && `${id}-mistake`}
    value={draft.text}
    bind:this={pane.filterInput}
    oninput={(event) => draft.type(event.currentTarget.value, event.currentTarget.selectionEnd)}
    onclick={(event) => draft.suggestAt(event.currentTarget.selectionEnd)}
    onkeydown={(event) => draft.press(event) && event.preventDefault()}
    onfocus={() => draft.prepare()}
    onblur={() => draft.suggestAt(null)}
  />
  {#if draft.text}
    <span class="buttons">
      <Button
        icon={Star}
        label="Save this filter"
        pressed={draft.isSaved}
        disabled={!!draft.mistake}
        onclick={() => draft.toggleSaved()}
      />
      <Button icon={X} label="Clear the filter" onclick={() => draft.clear()} />
    </span>
  {/if}
  {#if draft.suggestions.length > 0}
    <div id="{id}-options" role="listbox" tabindex="-1" aria-label="Suggestions" class="floating below">
      {#each draft.suggestions as suggestion, index (suggestion.text)}
        <div
          id="{id}-{index}"
          role="option"
          tabindex="-1"
          aria-selected={index === draft.active}
          onmousedown={(event) => (event.preventDefault(), draft.accept(suggestion))}
          {@attach (option) => void (index === draft.active && option.scrollIntoView({ block: 'nearest' }))}
        >
          <span class="mono truncate">{suggestion.text}</span>
          <span class="muted truncate">{suggestion.hint}</span>
        </div>
      {/each}
    </div>
  {:else if mistake}
    {const { start, end } = $derived(mistake.at)}
    <div id="{id}-mistake" role="alert" class="floating below mistake">
      <code>
        {draft.text.slice(0, start)}<mark>{draft.text.slice(start, end)}</mark>{draft.text.slice(end)}
      </code>
      <p>{mistake.message}</p>
    </div>
  {/if}
</div>

<style>
  .filter {
    position: relative;
    display: flex;
    flex: 1 1 180px;
    align-items: center;
  }
  input {
    width: 100%;
    height: var(--control-height);
    padding: 0 50px 0 23px;
  }
  input::placeholder {
    font-family: var(--font-ui);
  }
  input[aria-invalid='true'] {
    border-color: var(--danger);
    outline-color: var(--danger);
  }
  .icon,
  .buttons {
    position: absolute;
    display: flex;
  }
  .icon {
    left: 6px;
    color: var(--text-muted);
    pointer-events: none;
  }
  .buttons {
    --control-height: 20px;
    right: 3px;
  }
  .below {
    position: absolute;
    top: calc(100% + 2px);
    left: 0;
    width: 520px;
    max-height: calc(100cqh - var(--toolbar-height) - 4px);
    padding: var(--space-1);
    overflow: auto;
  }
  [role='option'] {
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
    padding: 1px var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }
  [role='option']:hover {
    background: var(--bg-hover);
  }
  [role='option'][aria-selected='true'] {
    background: var(--bg-selected);
  }
  .mistake {
    padding: var(--space-2) var(--space-3);
  }
  code {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  mark {
    background: var(--danger-bg);
    color: var(--danger);
    text-decoration: underline wavy;
  }
</style>
