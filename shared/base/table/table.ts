import { sum } from 'd3-array';
import type { Cells, Format, Schema } from './formats';
import { ListPool, StringPool, type Pools } from './pools';

/** A table as plain data, to be stored or sent to another thread. */
export interface PackedTable {
  length: number;
  /** In the order of the schema's fields. */
  columns: Cells[];
  texts: string[];
  words: string[];
  lists: Int32Array;
}

interface Storage extends Pools {
  columns: Cells[];
}

const FIRST_CAPACITY = 16;

/** A row holds no value of its own: each field reads and writes a cell. So a spread or a clone of it is no copy. */
export class RowView {
  constructor(
    readonly storage: Storage,
    readonly rowIndex: number,
  ) {}

  /** The row as a plain object. */
  toJSON(): object {
    const fields = Object.keys(Object.getPrototypeOf(this) as object) as (keyof this)[];
    return Object.fromEntries(fields.map((field) => [field, this[field]]));
  }
}

/** One sort of table: its fields, and the class of its rows. */
export class TableType<Row extends object> {
  readonly fields: { name: keyof Row; format: Format<unknown>; column: number }[];
  private readonly View = class extends RowView {};

  constructor(schema: Schema<Row>) {
    const entries = Object.entries(schema) as [keyof Row, Format<unknown>][];
    this.fields = entries.map(([name, format], column) => ({ name, format, column }));
    this.fields.forEach(({ name, format: { read, write }, column }) => {
      Object.defineProperty(this.View.prototype, name, {
        enumerable: true,
        get(this: RowView): unknown {
          return read(this.storage.columns[column]?.[this.rowIndex] ?? 0, this.storage);
        },
        set(this: RowView, value: unknown): void {
          const cells = this.storage.columns[column];
          if (cells) cells[this.rowIndex] = write(value, this.storage);
        },
      });
    });
  }

  view(storage: Storage, rowIndex: number): Row {
    return new this.View(storage, rowIndex) as Row;
  }
}

/** Rows kept as one typed array for each field. */
export class Table<Row extends object> {
  readonly rows: Row[] = [];
  private readonly storage: Storage;

  /** Takes the packed table's arrays over, without copying them. */
  constructor(
    private readonly type: TableType<Row>,
    packed?: PackedTable,
  ) {
    this.storage = {
      columns: packed?.columns ?? type.fields.map(({ format }) => format.newCells(FIRST_CAPACITY)),
      texts: new StringPool(packed?.texts),
      words: new StringPool(packed?.words),
      lists: new ListPool(packed?.lists),
    };
    for (let row = 0; row < (packed?.length ?? 0); row++) this.rows.push(type.view(this.storage, row));
  }

  /** Gives the new row, through which its values can be changed. */
  add(values: Row): Row {
    const { storage, rows, type } = this;
    if (rows.length === storage.columns[0]?.length) this.grow();
    for (const { name, format, column } of type.fields) {
      const cells = storage.columns[column];
      if (cells) cells[rows.length] = format.write(values[name], storage);
    }
    const row = type.view(storage, rows.length);
    rows.push(row);
    return row;
  }

  /** Later changes to either table leave the other as it is. */
  copy(): Table<Row> {
    return new Table(this.type, this.pack());
  }

  pack(): PackedTable {
    return packStorage(this.storage, this.rows.length);
  }

  private grow(): void {
    this.storage.columns = this.type.fields.map(({ format, column }) => {
      const larger = format.newCells(Math.max(FIRST_CAPACITY, this.rows.length * 2));
      larger.set(this.storage.columns[column] ?? []);
      return larger;
    });
  }
}

export function tableOf<Row extends object>(type: TableType<Row>, rows: Iterable<Row>): Table<Row> {
  const table = new Table(type);
  for (const row of rows) table.add(row);
  return table;
}

/** The rows of a whole table are packed by copying its columns, and any others one by one. */
export function packRows<Row extends object>(type: TableType<Row>, rows: readonly Row[]): PackedTable {
  const storage = rows[0] instanceof RowView ? rows[0].storage : null;
  const isInPlace = (row: Row, index: number): boolean =>
    row instanceof RowView && row.storage === storage && row.rowIndex === index;
  if (storage && rows.every(isInPlace)) return packStorage(storage, rows.length);
  return tableOf(type, rows).pack();
}

function packStorage({ columns, texts, words, lists }: Storage, length: number): PackedTable {
  return {
    length,
    columns: columns.map((cells) => cells.slice(0, length)),
    texts: [...texts.strings],
    words: [...words.strings],
    lists: lists.copy(),
  };
}

export function bytesOfTable({ columns, texts, lists }: PackedTable): number {
  return sum(columns, (cells) => cells.byteLength) + sum(texts, (text) => text.length) + lists.byteLength;
}
