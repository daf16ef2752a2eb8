import { readByteList } from '../decode/binary';
import { BACKSLASH, unescape } from '../decode/escapes';
import type { Token } from './rule';

/** How a value is written. A `word` is a string without spaces, and `escaped` any string that has escapes. */
export const Form = { bare: 0, phrase: 1, word: 2, escaped: 3, bytes: 4, container: 5 } as const;

/** The numbers that are kept for each value. Its contents follow it, and `after` is the first value past them. */
export const Cell = { form: 0, start: 1, end: 2, after: 3, keyForm: 4, keyStart: 5, keyEnd: 6 } as const;
export const CELLS = 7;

/** A value of JSON, HCL or a Go dump. A container has its type's name as its value. */
export interface TreeNode extends Token {
  key: string;
  keyStart: number;
  isContainer: boolean;
  quoted: boolean;
  tree: DocumentTree;
  index: number;
}

/** A document as offsets in its text. It can have a million values, so a node is made only for one that is asked for. */
export class DocumentTree {
  constructor(
    private readonly text: string,
    private readonly cells: Int32Array,
  ) {}

  form(index: number): number {
    return this.cell(index, Cell.form);
  }

  after(index: number): number {
    return this.cell(index, Cell.after);
  }

  parent(index: number): number {
    let container = index - 1;
    while (this.after(container) <= index) container--;
    return container;
  }

  /** As it is written. */
  length(index: number): number {
    return this.cell(index, Cell.end) - this.cell(index, Cell.start);
  }

  hasKey(index: number): boolean {
    return this.cell(index, Cell.keyEnd) > this.cell(index, Cell.keyStart);
  }

  key(index: number): string {
    const form = this.cell(index, Cell.keyForm);
    return this.valueOf(form, this.cell(index, Cell.keyStart), this.cell(index, Cell.keyEnd));
  }

  /** The first of a container's own values that has this key. */
  member(container: number, key: string): TreeNode | undefined {
    for (let index = container + 1, end = this.after(container); index < end; index = this.after(index)) {
      const length = this.cell(index, Cell.keyEnd) - this.cell(index, Cell.keyStart);
      const mayBeIt = length === key.length || this.cell(index, Cell.keyForm) >= Form.escaped;
      if (mayBeIt && this.key(index) === key) return this.node(index);
    }
    return undefined;
  }

  node(index: number): TreeNode {
    const form = this.form(index);
    const start = this.cell(index, Cell.start);
    const end = this.cell(index, Cell.end);
    const isContainer = form === Form.container;
    return {
      start,
      end,
      value: this.valueOf(form, start, end),
      key: this.key(index),
      keyStart: this.cell(index, Cell.keyStart),
      isContainer,
      quoted: !isContainer && form !== Form.bare,
      tree: this,
      index,
    };
  }

  private valueOf(form: number, start: number, end: number): string {
    if (form === Form.container) return typeAt(this.text, start);
    if (form === Form.bytes) return readByteList(this.text, start)?.text ?? '';
    const written = this.text.slice(start, end);
    return form === Form.escaped && this.text[start - 1] === '"' ? unescape(written, BACKSLASH) : written;
  }

  private cell(index: number, cell: number): number {
    return this.cells[index * CELLS + cell] ?? 0;
  }
}

const GO_TYPE = /(?:\[\d{0,4}\]|map\[[\w.]{1,40}\]|interface ?\{\}|[\w.&*]){1,120}(?=[{(]|<")|map(?=\[)/y;

/** The name of the Go type that stands before a container, if one does. */
export function typeAt(text: string, start: number): string {
  if (text[start] === '{' || (text[start] === '[' && text[start + 1] === '"')) return '';
  GO_TYPE.lastIndex = start;
  return GO_TYPE.test(text) ? text.slice(start, GO_TYPE.lastIndex) : '';
}

export function child(node: TreeNode | undefined, key: string): TreeNode | undefined {
  return node?.tree.member(node.index, key);
}

/** None for what is no container. They are made anew on each call, so that no large tree stays in memory. */
export function childrenOf(node: TreeNode | undefined): TreeNode[] {
  if (!node) return [];
  const { tree } = node;
  const children = [];
  for (let index = node.index + 1, end = tree.after(node.index); index < end; index = tree.after(index))
    children.push(tree.node(index));
  return children;
}

export function keysOf({ tree, index: container }: TreeNode): string[] {
  const keys = [];
  for (let index = container + 1, end = tree.after(container); index < end; index = tree.after(index))
    keys.push(tree.key(index));
  return keys;
}

/** The strings and numbers in a value, except under the keys that `skip` names. */
export function leavesOf(node: TreeNode | undefined, skip?: (node: TreeNode) => boolean): TreeNode[] {
  if (!node) return [];
  const { tree } = node;
  const leaves = [];
  for (let index = node.index, end = tree.after(index); index < end; index++) {
    const inner: TreeNode = index === node.index ? node : tree.node(index);
    if (inner !== node && skip?.(inner)) index = tree.after(index) - 1;
    else if (inner.quoted || (!inner.isContainer && /^\d{4,}$/.test(inner.value))) leaves.push(inner);
  }
  return leaves;
}
