import { rememberRecent } from '../../base/remember-recent';
import { matchesAt } from '../chars';
import { categoryOf, type Kind } from '../model';
import { looksGenerated, looksRandom, SHORTEST_GENERATED, UUID } from '../values';
import { fromBase64 } from '../decode/binary';
import { isEvidence } from './evidence';
import { IDENTIFYING_KEY, identifiersIn } from './people';
import { addValueOfKey, scopeOfIdentifier } from './key-values';
import type { Endpoint } from './endpoints';
import type { FoundValues, Scope } from './rule';
import { isDescriptive, type KeyNames } from './key-names';
import { SECRET_PAYLOADS } from './secret-payloads';
import { isPartOfState, isStateFile, sensitiveAttributes, STATE_KEYS, stateValues } from './state-file';
import { child, childrenOf, Form, leavesOf, type DocumentTree, type TreeNode } from './document-tree';
import { MAX_DOCUMENT, TreeReader } from './tree-reader';

/** A quoted key or a field of the AWS SDK's dumps, but not a JSON log's envelope, whose strings are layers. */
const FIRST_KEY = /\s*(?:\| +)?(?:"(?!@(?:level|caller|message|module|timestamp)")|'\w)|\n +[A-Z]\w*: /y;
const VALUE_KEY = /^(?:\w*value|data|text|content|string|result)$/i;
const MESSAGE_KEY =
  /^(?:errors?|messages?|warnings?|code|details?|options|metadata|tags|labels|annotations)$/i;
const PAIR_KEYS = ['value', 'Value', 'val', 'ParameterValue'];

/** A bit for each reader of objects. Every payload has one of its own. */
const Reader = { pair: 1, identifiers: 2, state: 4, firstPayload: 8 };

/** Most objects have no key that any reader asks for. */
const readersWokenBy = rememberRecent((key) =>
  SECRET_PAYLOADS.reduce(
    (woken, { keys }, at) => woken | (keys.test(key) ? Reader.firstPayload << at : 0),
    (PAIR_KEYS.includes(key) ? Reader.pair : 0) |
      (IDENTIFYING_KEY.test(key) ? Reader.identifiers : 0) |
      (STATE_KEYS.includes(key) ? Reader.state : 0),
  ),
);

function onlyDescribes(node: TreeNode): boolean {
  return MESSAGE_KEY.test(node.key) || (!node.isContainer && isDescriptive(node.key));
}

function labelOf(object: TreeNode): string {
  return childrenOf(object).find(({ key }) => /^(?:parameter)?(?:name|key|path)$/i.test(key))?.value ?? '';
}

/** Its key, or the label beside it where the key is only `value`. */
function nameOf({ key, tree, index }: TreeNode): string {
  return (/^value$/i.test(key) && index > 0 && labelOf(tree.node(tree.parent(index)))) || key;
}

/** The limit on a document cut through its last item, which is read again whole. */
function resumeAt(root: TreeNode): number {
  let node = root;
  while (node.start < root.start + MAX_DOCUMENT / 2) {
    const last = childrenOf(node).at(-1);
    if (!last) return root.end;
    node = last;
  }
  return node.isContainer ? node.start : root.end;
}

/** Reads the JSON objects and Go dumps of a layer for the secrets that their position gives away. */
export class DocumentReader {
  constructor(
    private readonly text: string,
    private readonly names: KeyNames,
    private readonly found: FoundValues,
  ) {}

  readAll(endpoint: Endpoint | null): void {
    const { text } = this;
    let isInHugeState = false;
    for (let at = text.indexOf('{'); at >= 0; at = text.indexOf('{', at + 1)) {
      const type = text.endsWith('Secret', at) ? 'Secret' : '';
      if (!type && !matchesAt(FIRST_KEY, text, at + 1)) {
        this.found.spansRecords ||= text[at + 1] === '\n';
        continue;
      }
      const reader = new TreeReader(text, at - type.length);
      const root = reader.read();
      this.found.spansRecords ||= reader.wasCut;
      this.visit(root.tree, 0, 0);
      if (endpoint) this.addBody(root, endpoint);
      if (isInHugeState && isPartOfState(root)) this.addState(root);
      const isHuge = reader.wasCut && reader.at - root.start >= MAX_DOCUMENT;
      isInHugeState ||= isHuge && isStateFile(root);
      at = Math.max(at, (isHuge ? resumeAt(root) : reader.at) - 1);
    }
  }

  /** `named` is the container itself, or the list whose key its items go by. */
  private visit(tree: DocumentTree, container: number, named: number): void {
    const end = tree.after(container);
    if (container + 1 < end && tree.hasKey(container + 1)) this.readObject(tree, container, named);
    for (let index = container + 1; index < end; index = tree.after(index)) {
      const form = tree.form(index);
      if (form === Form.container) this.visit(tree, index, tree.hasKey(index) ? index : named);
      else if (form >= Form.word && tree.length(index) >= SHORTEST_GENERATED) this.readWord(tree.node(index));
    }
  }

  private readObject(tree: DocumentTree, container: number, named: number): void {
    let woken = 0;
    for (let index = container + 1, end = tree.after(container); index < end; index = tree.after(index))
      woken |= readersWokenBy(tree.key(index));
    if (woken === 0) return;
    const object = tree.node(container);
    if (woken & Reader.pair) this.addPair(object);
    if (woken & Reader.identifiers) this.addIdentifiers(object, tree.key(named));
    for (let at = 0; woken >= Reader.firstPayload << at; at++) {
      const payload = woken & (Reader.firstPayload << at) ? SECRET_PAYLOADS[at] : undefined;
      if (payload)
        for (const leaf of payload.secretsOf(object)) this.add(leaf, payload.name, payload.encoded);
    }
    if (woken & Reader.state && isStateFile(object)) this.addState(object);
  }

  private readWord(leaf: TreeNode): void {
    if (looksGenerated(leaf.value) && !onlyDescribes(leaf)) this.add(leaf, 'Looks like a generated password');
    else if (isEncodedKey(leaf)) this.add(leaf, `Random value of ${leaf.key}`, true);
  }

  private addIdentifiers(object: TreeNode, key: string): void {
    for (const [leaf, kind] of identifiersIn(object, key)) {
      const reason = `Value of ${leaf.key} in ${key || 'a user'}`;
      this.found.add(leaf, kind, reason, leaf.keyStart, scopeOfIdentifier(leaf.value));
    }
  }

  private addBody(root: TreeNode, { name, takes }: Endpoint): void {
    const leaves = leavesOf(root, takes === 'all' ? (node) => node.key === 'options' : onlyDescribes);
    for (const leaf of leaves) {
      if (takes !== 'values' || VALUE_KEY.test(leaf.key) || looksLikeCredential(leaf.value))
        this.add(leaf, name);
    }
  }

  /** A state holds whatever its resources were given. Its names and ids are evidence, and stay. */
  private addState(state: TreeNode): void {
    for (const leaf of sensitiveAttributes(state)) this.add(leaf, 'Sensitive value in a state file');
    for (const leaf of stateValues(state, onlyDescribes)) {
      if (leaf.quoted)
        this.add(leaf, 'Value in a state file', false, looksLikeCredential(leaf.value) ? 'anywhere' : 'here');
    }
  }

  /** `{"value": "x", "name": "DB_PASSWORD"}`, in any order. */
  private addPair(object: TreeNode): void {
    const value = PAIR_KEYS.map((key) => child(object, key)).find(Boolean);
    const name = value?.quoted ? labelOf(object).replace(/[^\w.-]/g, '_') : '';
    const meaning = name && name.length < 200 ? this.names.meaningOf(name) : null;
    if (!value || !meaning) return;
    addValueOfKey(
      value,
      { text: this.text, name, start: value.keyStart, end: value.start, meaning },
      this.found,
    );
  }

  private add(leaf: TreeNode, reason: string, encoded = false, scope: Scope = 'anywhere'): void {
    const value = (encoded ? fromBase64(leaf.value) : null) ?? leaf.value;
    if (isEvidence(value, () => nameOf(leaf))) return;
    this.found.add(
      { start: leaf.start, end: leaf.end, value },
      this.kindOf(leaf.key),
      reason,
      leaf.keyStart,
      scope,
    );
  }

  private kindOf(key: string): Kind {
    const kind = this.names.meaningOf(key)?.kind;
    return kind && categoryOf(kind) === 'secret' ? kind : 'secret';
  }
}

/** Base64 of something random, which shows its key only in the layer where it cannot be read. */
function isEncodedKey(leaf: TreeNode): boolean {
  const { key, value } = leaf;
  if (value.length < 24 || value.length > 256 || !/^[A-Za-z\d+/]+=*$/.test(value) || key.length < 3)
    return false;
  const decoded = fromBase64(value) ?? '';
  return (
    /^[\w+/-]{16,}$/.test(decoded) &&
    looksLikeCredential(decoded) &&
    !onlyDescribes(leaf) &&
    !/token|cursor|marker|next|etag/i.test(key)
  );
}

function looksLikeCredential(value: string): boolean {
  return (
    value.length >= 12 &&
    looksRandom(value) &&
    !UUID.test(value) &&
    !/^(?:arn:|https?:|[a-z]+-[\da-f]{8,17}$)/.test(value)
  );
}

/** A secret is often a document of its own, whose values go on to live apart from each other. */
export function valuesInside(value: string): string[] {
  if (/^\s*\{\s*"/.test(value)) {
    const leaves = leavesOf(new TreeReader(value, value.indexOf('{')).read(), onlyDescribes);
    return leaves.filter((leaf) => !isEvidence(leaf.value, () => leaf.key)).map((leaf) => leaf.value);
  }
  const settings = value.includes('\n')
    ? value.matchAll(/^(?:export )?([\w.-]+)(?:=|: )["']?(\S+?)["']?$/gm)
    : [];
  return [...settings].flatMap(([, name = '', setting = '']) =>
    looksLikeCredential(setting) && !isEvidence(setting, () => name) ? [setting] : [],
  );
}
