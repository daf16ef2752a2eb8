<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import MessageSquarePlus from '@lucide/svelte/icons/message-square-plus';
  import X from '@lucide/svelte/icons/x';
  import Boundary from '../app/Boundary.svelte';
  import CommandButton from '../app/CommandButton.svelte';
  import type { InspectorSection } from '../app/contributions';
  import { workspace } from '../app/workspace.svelte';
  import { callsOf } from '../calls/call';
  import Button from '../ui/Button.svelte';
  import Section from '../ui/Section.svelte';
  import CallStory from './CallStory.svelte';
  import LinesStory from './LinesStory.svelte';
  import RunStory from './RunStory.svelte';
  import SpanStory from './SpanStory.svelte';

  const { sections }: { sections: InspectorSection[] } = $props();

  const { current, selection } = $derived(workspace);
  const call = $derived(
    current && (selection?.kind === 'rpc' || selection?.kind === 'exchange')
      ? callsOf(current.run).find(({ kind, index }) => kind === selection.kind && index === selection.index)
      : undefined,
  );
  const span = $derived(selection?.kind === 'span' ? current?.run.spans[selection.index] : undefined);

  function scrollToTopOnSelection(element: HTMLElement): void {
    if (selection) element.scrollTop = 0;
  }
</script>

<div class="bar">
  <span class="muted spacer">Inspector</span>
  {#if selection}
    <CommandButton id="notes.add" icon={MessageSquarePlus} />
    <CommandButton id="notes.bookmark" icon={Bookmark} />
    <Button icon={X} label="Clear the selection" onclick={() => workspace.select(null)} />{/if}
</div>
{#if current && selection}
  {const { run, diagnosis } = $derived(current)}
  <div class="story" {@attach scrollToTopOnSelection}>
    {#if selection.kind === 'lines'}
      <LinesStory {run} lines={selection.lines} />
    {:else if span}
      <SpanStory {run} {diagnosis} {span} index={selection.index} />
    {:else if call}
      <CallStory {run} {call} />
    {/if}
    {#each sections.filter((section) => section.appliesTo(selection)) as section (section)}
      <Section title={section.title} open={!section.folded}>
        <Boundary name={section.title}><section.component {run} {diagnosis} {selection} /></Boundary>
      </Section>
    {/each}
  </div>
{:else if current}
  <div class="story"><RunStory run={current.run} /></div>
{/if}

<style>
  .bar {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: var(--toolbar-height);
    padding: 0 var(--space-2) 0 var(--space-3);
    border-bottom: 1px solid var(--border);
    font-weight: 500;
  }
  .story {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }
</style>
