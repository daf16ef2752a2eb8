<!-- Fills a flex column and draws only the rows in sight, so that 100,000 cost no more than 30. -->
<script lang="ts" generics="Row">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { untrack } from 'svelte';
  import { rowAfterKey, sortRows, type Column, type Rows, type Sort } from './table';
  import { getTableMemories } from './table-memory';
  import ContextMenu from './ContextMenu.svelte';
  import type { MenuItem } from './types';

  interface Props {
    label: string;
    rows: Rows<Row>;
    columns: Column<Row>[];
    sort?: Sort | null;
    /** The owner orders `rows` by `sort` itself. */
    presorted?: boolean;
    isSelected?: (row: Row) => boolean;
    /** By a click, or by a navigation key. */
    onselect?: (row: Row, by: 'pointer' | 'keyboard') => void;
    /** By a double click or Enter. */
    onactivate?: (row: Row) => void;
    /** The context menu of the selected row. The right button selects a row first. */
    menu?: (row: Row) => MenuItem[];
    /** Called before the menu opens, for a row that stands for something else that must be selected. */
    onaim?: (row: Row) => void;
    /** Any other key pressed on the selected row. */
    onrowkey?: (row: Row, event: KeyboardEvent) => void;
  }

  let { label, rows, columns, sort = $bindable(), presorted = false, menu, ...on }: Props = $props();

  const memory = untrack(() => getTableMemories()(label));
  const left = { ...memory };
  if (sort === undefined) sort = left.sort;

  const ROW_HEIGHT = 24;
  const OVERSCAN = 6;
  const id = $props.id();
  let grid = $state<HTMLElement>();
  let aimed = $state.raw<{ row: Row } | null>(null);
  let scrollTop = $state(0);
  let width = $state(window.innerWidth);
  let height = $state(0);

  const ordered: Rows<Row> = $derived(presorted ? rows : sortRows(Array.from(rows), columns, sort ?? null));
  const direction = $derived(sort?.descending ? 'descending' : 'ascending');
  const shownColumns = $derived(columns.filter((column) => width >= (column.hideBelow ?? 0)));
  const tracks = $derived(
    shownColumns.map(({ width, grow = 1 }) => (width ? `${width}px` : `minmax(0, ${grow}fr)`)).join(' '),
  );
  const page = $derived(Math.max(1, Math.floor(height / ROW_HEIGHT) - 1));
  const first = $derived(
    Math.max(0, Math.min(Math.floor(scrollTop / ROW_HEIGHT), ordered.length - page) - OVERSCAN),
  );
  const drawn = $derived(page + 2 * OVERSCAN);
  const inSight = $derived(ordered.slice(first, first + drawn));
  const selected = $derived(on.isSelected ? ordered.findIndex(on.isSelected) : -1);

  function sortByColumn({ title, numeric = false }: Column<Row>): void {
    sort = { column: title, descending: sort?.column === title ? !sort.descending : numeric };
    memory.sort = sort;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.target !== grid || event.altKey || event.ctrlKey || event.metaKey) return;
    const target = ordered[rowAfterKey(event.key, selected, ordered.length, page) ?? -1];
    const current = ordered[selected];
    if (target !== undefined && on.onselect) {
      event.preventDefault();
      on.onselect(target, 'keyboard');
    } else if (current !== undefined) {
      if (event.key === 'Enter') on.onactivate?.(current);
      else on.onrowkey?.(current, event);
    }
  }

  function aim({ target }: MouseEvent): boolean {
    const element = target instanceof Element ? target.closest('[aria-rowindex]') : null;
    const row = ordered[element ? Number(element.ariaRowIndex) - 2 : selected];
    if (!menu || row === undefined) return false;
    aimed = { row };
    if (!on.isSelected?.(row)) on.onselect?.(row, 'keyboard');
    on.onaim?.(row);
    return true;
  }

  function reveal(index: number): void {
    if (!grid || index < 0) return;
    const top = index * ROW_HEIGHT;
    // The heading covers one row.
    const nearest = Math.min(top, Math.max(grid.scrollTop, top + 2 * ROW_HEIGHT - grid.clientHeight));
    const isJump = Math.abs(nearest - grid.scrollTop) > grid.clientHeight;
    grid.scrollTop = isJump ? top + ROW_HEIGHT - grid.clientHeight / 2 : nearest;
  }

  // Its rows may come later than the table.
  const isEmpty = $derived(ordered.length === 0);
  let hasReturned = false;
  $effect(() => {
    if (!grid || isEmpty) return;
    const index = (memory.selected = selected);
    untrack(() => {
      if (grid && !hasReturned) grid.scrollTop = left.scrollTop;
      // What was selected when the user left may have been scrolled away on purpose.
      if (hasReturned || index !== left.selected) reveal(index);
      hasReturned = true;
      memory.scrollTop = grid?.scrollTop ?? 0;
    });
  });
</script>

<ContextMenu {label} {aim} items={() => (aimed && menu?.(aimed.row)) ?? []}>
  <div
    class="grid"
    role="grid"
    tabindex="0"
    aria-label={label}
    aria-rowcount={ordered.length + 1}
    aria-activedescendant={selected >= first && selected < first + inSight.length
      ? `${id}-${selected}`
      : undefined}
    style:--tracks={tracks}
    bind:this={grid}
    bind:clientWidth={width}
    bind:clientHeight={height}
    onscroll={(event) => (scrollTop = memory.scrollTop = event.currentTarget.scrollTop)}
    {onkeydown}
  >
    <div class="row head" role="row" aria-rowindex={1}>
      {#each shownColumns as column (column.title)}
        {const order = $derived(sort?.column === column.title ? direction : undefined)}
        <div role="columnheader" aria-sort={order} class={{ right: column.numeric }}>
          {#if column.sortBy}
            <button type="button" onclick={() => sortByColumn(column)}>
              <span class="truncate">{column.title}</span>
              {#if order === 'descending'}<ArrowDown size={11} />{:else if order}<ArrowUp size={11} />{/if}
            </button>
          {:else}
            <span class="truncate">{column.title}</span>
          {/if}
        </div>
      {/each}
    </div>
    <div
      role="rowgroup"
      style:height="{ordered.length * ROW_HEIGHT}px"
      style:padding-top="{first * ROW_HEIGHT}px"
    >
      <!-- The keys wrap around, so that a row that leaves is reused for one that enters. -->
      {#each inSight as row, offset ((first + offset) % drawn)}
        {const index = $derived(first + offset)}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the grid takes the keys) -->
        <div
          class="row"
          role="row"
          id="{id}-{index}"
          aria-rowindex={index + 2}
          aria-selected={on.isSelected && index === selected}
          onclick={() => on.onselect?.(row, 'pointer')}
          ondblclick={() => on.onactivate?.(row)}
        >
          {#each shownColumns as column (column.title)}
            <div role="gridcell" class={{ right: column.numeric, mono: column.mono }}>
              {#if column.cell}
                {@render column.cell(row)}
              {:else}
                {const text = $derived(column.text?.(row))}
                <span class="truncate" title={text}>{text}</span>
              {/if}
            </div>
          {/each}
        </div>
      {/each}
    </div>
  </div>
</ContextMenu>

<style>
  .grid {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    outline: none;
    contain: strict;
    font-variant-numeric: tabular-nums;
  }
  .row {
    display: grid;
    grid-template-columns: var(--tracks);
    height: var(--row-height);
    contain: strict;
    cursor: default;
  }
  .row > div {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    padding: 0 var(--space-2);
    overflow: hidden;
    white-space: nowrap;
  }
  .right,
  .right button {
    justify-content: end;
  }
  .row:not(.head):hover {
    background: var(--bg-hover);
  }
  .row:not(.head)[aria-selected='true'] {
    background: var(--bg-selected);
    box-shadow: inset 2px 0 var(--accent);
  }
  /* Rows would paint over a ring around the whole table. */
  .grid:focus-visible:not([aria-activedescendant]) .head,
  .grid:focus-visible [aria-selected='true'] {
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    border-bottom: 1px solid var(--border);
    background: var(--bg);
    color: var(--text-muted);
    font-size: var(--text-sm);
    font-weight: 600;
  }
  .head button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 2px;
    min-width: 0;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  .head button:hover,
  .head [aria-sort] {
    color: var(--text);
  }
</style>
