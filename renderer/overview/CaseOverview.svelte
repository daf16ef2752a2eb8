<!-- A case of several runs opens with all of them, beside the overview of the one that is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OverviewRow } from '../../shared/case/overview';
  import type { RunHeading } from '../../shared/case/run-heading';
  import { units } from '../app/case-units.svelte';
  import { copyItem } from '../app/selection-menu';
  import { workspace } from '../app/workspace.svelte';
  import { caseTimeline } from '../timeline/case-timeline.svelte';
  import { showLanes } from '../timeline/show-selection';
  import Address from '../ui/Address.svelte';
  import StatusMark from '../ui/StatusMark.svelte';
  import type { Column } from '../ui/table';
  import Table from '../ui/Table.svelte';
  import type { MenuItem } from '../ui/types';
  import { headlineOf } from './case-headline';
  import { overviewOptions } from './options.svelte';
  import UnitStory from './UnitStory.svelte';
  import { quoteValue } from '../../shared/query/tokens';

  const { children }: { children: Snippet } = $props();

  const options = overviewOptions();
  const { overview } = $derived(units);
  const unitsByName = $derived(new Map(units.all.map((unit) => [unit.name, unit])));
  /** A unit that never ran has no run to open, so its choice is kept here until another run is opened. */
  let runless = $derived.by((): string | null => (void workspace.runIndex, null));
  const unit = $derived(unitsByName.get(runless ?? '') ?? units.current);
  const runOf = ({ run }: OverviewRow): RunHeading | undefined => workspace.case?.runs[run ?? -1];
  const columns: Column<OverviewRow>[] = $derived([
    {
      title: overview?.of === 'unit' ? 'Unit' : 'Run',
      cell: name,
      sortBy: (row) => (overview?.of === 'unit' ? row.name : row.run),
    },
    {
      title: 'Started',
      width: overview?.rows.some(({ started }) => started.includes('-')) ? 144 : 72,
      cell: started,
      sortBy: (row) => runOf(row)?.startTime ?? null,
    },
    {
      title: 'Took',
      width: 88,
      numeric: true,
      hideBelow: 370,
      text: ({ duration }) => duration,
      sortBy: (row) => runOf(row)?.durationMs ?? null,
    },
  ]);

  function select({ run, name }: OverviewRow): void {
    runless = run === null ? name : null;
    if (run !== null) workspace.go({ runIndex: run });
  }

  function showAll(): void {
    caseTimeline().chosen = true;
    workspace.enter({ view: 'timeline', selection: null });
  }

  function menu(row: OverviewRow): MenuItem[] {
    const line = unitsByName.get(row.name)?.line ?? runOf(row)?.lines.first ?? 1;
    return [
      ['Show it in the log', () => workspace.showLines({ first: line, last: line })],
      [
        'Filter the log to it',
        () =>
          workspace.showFilter(
            overview?.of === 'unit' ? `unit:${quoteValue(row.name)}` : `run:${(row.run ?? 0) + 1}`,
          ),
      ],
      ['Show its timeline', row.run !== null && showLanes],
      copyItem('name', row.name),
    ];
  }
</script>

{#snippet name({ outcome, name, run }: OverviewRow)}
  <StatusMark status={outcome} />
  {#if overview?.of === 'run'}<span class="muted">#{(run ?? 0) + 1}</span>{/if}
  <Address address={name} />
{/snippet}

{#snippet started({ name, started, outcome }: OverviewRow)}
  {const blockedBy = $derived(unitsByName.get(name)?.blockedBy)}
  {#if blockedBy}<span class="cause muted" title="Skipped, because {blockedBy} failed">
      needs {blockedBy}
    </span>{:else if outcome === 'skipped'}<span class="muted">skipped</span>{:else}{started}{/if}
{/snippet}

{#if overview}
  {const { headline, rest } = $derived(headlineOf(overview, workspace.case?.importing))}
  <div class="case">
    <section aria-label="The whole case">
      <header>
        <h2>{headline}</h2>
        <p class="muted">
          {rest}
          {#if caseTimeline().chart}<button type="button" class="link" onclick={showAll}>
              See all on one clock
            </button>{/if}
        </p>
      </header>
      <Table
        label={units.all.length > 0 ? 'Units' : 'Runs'}
        rows={overview.rows}
        {columns}
        bind:sort={options.sort}
        isSelected={(row) =>
          overview.of === 'unit' ? row.name === unit?.name : row.run === workspace.runIndex}
        onselect={select}
        onactivate={({ run }) => run !== null && showLanes()}
        {menu}
      />
    </section>
    <div class="run">
      {#if unit}<UnitStory {unit} onopen={() => (runless = null)} />{/if}
      {#if !runless}{@render children()}{/if}
    </div>
  </div>
{:else}
  {@render children()}
{/if}

<style>
  .case {
    display: grid;
    flex: 1;
    grid-template-columns: clamp(280px, 32%, 480px) minmax(0, 1fr);
    min-height: 0;
  }
  section,
  .run {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  section {
    border-right: 1px solid var(--border);
  }
  /* A unit that never ran has no times, so its cause may use both of their cells. */
  section :global([role='gridcell']:has(.cause)) {
    overflow: visible;
  }
  header {
    padding: var(--space-4) var(--space-2) var(--space-2);
  }
  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-xl);
    line-height: 22px;
  }
</style>
