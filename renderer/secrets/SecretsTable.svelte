<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { formatCount } from '../../shared/base/format';
  import { placeText } from '../app/place-text';
  import type { Kind } from '../../shared/redact/model';
  import { copyItem } from '../app/selection-menu';
  import { workspace } from '../app/workspace.svelte';
  import { latest } from '../ui/latest.svelte';
  import type { Column } from '../ui/table';
  import Table from '../ui/Table.svelte';
  import type { MenuItem } from '../ui/types';
  import { store } from '../store/store';
  import InContext from './InContext.svelte';
  import { secretsOptions } from './options.svelte';
  import SecretDetail from './SecretDetail.svelte';
  import { secrets } from './secrets.svelte';
  import type { ReviewSort } from '../worker/secrets/review';
  import type { SecretRow } from '../worker/secrets/service';

  const { caseId, kind }: { caseId: string; kind: Kind | null } = $props();

  const SORT_KEYS: Record<string, ReviewSort['by']> = {
    Reason: 'reason',
    Count: 'count',
    'First line': 'firstLine',
  };

  const options = $derived(secretsOptions());
  let selectedId = $state<number | null>(null);
  /** By the row that shows it: when the order changes, one row may take an id before another lets it go. */
  const idsInSight = new SvelteMap<Element, number>();

  // The table holds ids, and only the rows in sight come from the worker. Both follow each change of `secrets`.
  const order = latest(() => {
    void secrets.current;
    const { sort } = options;
    const by = sort && SORT_KEYS[sort.column];
    return store.secrets.order(caseId, kind, sort && by ? { by, descending: sort.descending } : null);
  });
  const loaded = latest(async () => {
    void secrets.current;
    const rows = await store.secrets.rows(caseId, [
      ...idsInSight.values(),
      ...(selectedId === null ? [] : [selectedId]),
    ]);
    return new SvelteMap(rows.map((row) => [row.id, row]));
  });
  const rowOf = (id: number | null): SecretRow | undefined =>
    id === null ? undefined : loaded.value?.get(id);
  const selected = $derived(rowOf(selectedId));

  function keepInSight(row: Element, id: number): () => void {
    untrack(() => idsInSight.set(row, id));
    return () => idsInSight.delete(row);
  }

  function shown(text: (row: SecretRow) => string): (id: number) => string {
    return (id) => {
      const row = rowOf(id);
      return row ? text(row) : '';
    };
  }

  /** The worker sorts; a column needs this only to be sortable. */
  const sortBy = (id: number): number => id;
  const hasSeveralSources = (workspace.case?.sources.length ?? 0) > 1;
  const columns: Column<number>[] = [
    { title: 'Redact', width: 60, cell: choice },
    { title: 'Value in context', grow: 3, mono: true, cell: context },
    { title: 'Reason', grow: 1.3, hideBelow: 520, text: shown((row) => row.reason), sortBy },
    {
      title: 'Count',
      width: 60,
      hideBelow: 640,
      numeric: true,
      text: shown((row) => formatCount(row.count)),
      sortBy,
    },
    {
      title: 'First line',
      width: hasSeveralSources ? 200 : 80,
      numeric: true,
      text: shown(({ firstLine }) => (hasSeveralSources ? placeText(firstLine) : formatCount(firstLine))),
      sortBy,
    },
  ];

  function toggle(row: SecretRow): Promise<void> {
    return secrets.change(async () => {
      await store.secrets.decide(caseId, row, !row.isRedacted);
      // Ahead of the new masks, which take the worker seconds where there are very many values.
      for (const decided of await store.secrets.rows(caseId, [row.id]))
        loaded.value?.set(decided.id, decided);
    });
  }

  /** A key may come before the row that it was pressed on has been read. */
  async function actOn(id: number, action: (row: SecretRow) => unknown): Promise<void> {
    const row = rowOf(id) ?? (await store.secrets.rows(caseId, [id]))[0];
    if (row) await action(row);
  }

  function showInLog({ firstLine }: SecretRow): void {
    workspace.showLines({ first: firstLine, last: firstLine });
  }

  function menu(id: number): MenuItem[] {
    const row = rowOf(id);
    if (!row) return [];
    return [
      [row.isRedacted ? 'Keep it' : 'Redact it', () => toggle(row)],
      ['Show it in the log', () => showInLog(row)],
      ['Filter the log to it', () => workspace.showFilter(row.alias)],
      copyItem('alias', row.alias),
    ];
  }

  function onrowkey(id: number, event: KeyboardEvent): void {
    if (event.key !== ' ') return;
    event.preventDefault();
    void actOn(id, toggle);
  }
</script>

{#snippet choice(id: number)}
  {const row = $derived(rowOf(id))}
  <span hidden {@attach (element) => keepInSight(element, id)}></span>
  {#if row}
    <input
      type="checkbox"
      tabindex="-1"
      aria-label="Redact {row.name ?? row.alias}"
      checked={row.isRedacted}
      onchange={() => toggle(row)}
    />
  {/if}
{/snippet}

{#snippet context(id: number)}
  {const row = $derived(rowOf(id))}
  {#if row}
    <InContext
      {row}
      text={row.name ?? row.alias.replace('REDACTED-', '')}
      tone={row.isRedacted ? 'accent' : 'warning'}
    />
  {/if}
{/snippet}

<div class="values">
  <Table
    label="Values found. Space keeps or redacts one, Enter shows it in the log"
    rows={order.value ?? []}
    presorted
    bind:sort={options.sort}
    {columns}
    isSelected={(id) => id === selectedId}
    onselect={(id) => (selectedId = id)}
    onactivate={(id) => actOn(id, showInLog)}
    {onrowkey}
    {menu}
  />
  {#if selected}
    {#key selected.alias}
      <SecretDetail {caseId} row={selected} onshow={() => showInLog(selected)} />
    {/key}
  {:else}
    <p class="muted truncate">
      {order.error ?? loaded.error ?? 'Select a value to reveal it, or to see its line before and after.'}
    </p>
  {/if}
</div>

<style>
  .values {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  p {
    flex: none;
    margin: 0;
    padding: var(--space-1) var(--space-3);
    border-top: 1px solid var(--border);
  }
</style>
