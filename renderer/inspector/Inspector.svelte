<script lang="ts">
  import type { InspectorSection } from '../app/contributions';
  import { workspace } from '../app/workspace.svelte';
  import Section from '../ui/Section.svelte';

  const { sections }: { sections: InspectorSection[] } = $props();
  const { current, selection } = $derived(workspace);
</script>

{#if current && selection}
  {#each sections.filter((section) => section.appliesTo(selection)) as section (section)}
    <Section title={section.title} open={!section.folded}>
      <section.component run={current.run} diagnosis={current.diagnosis} {selection} />
    </Section>
  {/each}
{/if}
