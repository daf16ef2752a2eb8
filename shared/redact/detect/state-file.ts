import { child, childrenOf, leavesOf, type TreeNode } from './document-tree';

/** These resources exist to make or hold a secret, under attributes with plain names. */
const SECRET_RESOURCE = /^random_(?:password|string|bytes)$|secret|ssm_parameter|sensitive|vault_|_variable$/;
const SECRET_ATTRIBUTE = /^(?:result|value|values|data|data_json|content|base64|hex|text)$/;
const VALUE_KEYS = ['attributes', 'attributes_flat', 'outputs', 'private'];

export const STATE_KEYS = ['terraform_version', 'lineage', 'serial'];

export function isStateFile(object: TreeNode): boolean {
  return STATE_KEYS.filter((key) => child(object, key)).length >= 2;
}

/** A resource or one of its instances. */
export function isPartOfState(object: TreeNode): boolean {
  return (child(object, 'instances') ?? child(object, 'attributes')) !== undefined;
}

function atPath(attributes: TreeNode | undefined, path: TreeNode): TreeNode | undefined {
  return childrenOf(path).reduce((node, step) => {
    const key = child(step, 'value');
    const name = (key?.isContainer ? child(key, 'value') : key)?.value ?? '';
    return child(node, name) ?? childrenOf(node)[Number(name)];
  }, attributes);
}

/** Without such a list, the object stands for its one item. */
function itemsOf(object: TreeNode, key: string): TreeNode[] {
  const list = child(object, key);
  return list?.isContainer ? childrenOf(list) : [object];
}

/** Of a whole state, or of a part. */
function instancesOf(state: TreeNode): { type: string; instance: TreeNode }[] {
  return itemsOf(state, 'resources').flatMap((resource) => {
    const type = child(resource, 'type')?.value ?? '';
    return itemsOf(resource, 'instances').map((instance) => ({ type, instance }));
  });
}

/** The attributes that the state marks as sensitive, or that are secret by their resource's nature. */
export function sensitiveAttributes(state: TreeNode): TreeNode[] {
  return instancesOf(state).flatMap(({ type, instance }) => {
    const attributes = child(instance, 'attributes');
    const marked = childrenOf(child(instance, 'sensitive_attributes')).map((path) =>
      atPath(attributes, path),
    );
    const held = SECRET_RESOURCE.test(type)
      ? childrenOf(attributes).filter(({ key }) => SECRET_ATTRIBUTE.test(key))
      : [];
    return [...marked, ...held].flatMap((node) => leavesOf(node));
  });
}

/** Every attribute and output, in the current format and in that of 0.11, except under the keys that `skip` names. */
export function* stateValues(
  { tree, index: state }: TreeNode,
  skip: (node: TreeNode) => boolean,
): Generator<TreeNode> {
  for (let index = state + 1; index < tree.after(state); index++) {
    if (!VALUE_KEYS.includes(tree.key(index))) continue;
    yield* leavesOf(tree.node(index), skip);
    index = tree.after(index) - 1;
  }
}
