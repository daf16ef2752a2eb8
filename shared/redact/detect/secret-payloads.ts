import { isDescriptive } from './key-names';
import { child, childrenOf, leavesOf, type TreeNode } from './document-tree';

/** An object that says by its own form which of its values are secret, whatever their keys. */
interface Payload {
  name: string;
  /** It is tried only on an object that has one of these keys. */
  keys: RegExp;
  /** Nothing where the object is of another form. */
  secretsOf(object: TreeNode): TreeNode[];
  /** The values are written in base64. */
  encoded?: boolean;
}

const text = (object: TreeNode, key: string): string => child(object, key)?.value ?? '';
const has = (object: TreeNode, ...keys: string[]): boolean => keys.some((key) => child(object, key));
const under = (object: TreeNode | undefined, ...keys: string[]): TreeNode[] =>
  keys.flatMap((key) => leavesOf(child(object, key)));
const matching = (object: TreeNode, key: RegExp): TreeNode[] =>
  childrenOf(object).filter((node) => key.test(node.key));
const values = (object: TreeNode): TreeNode[] =>
  matching(object, /^(?:value|text)$/i).flatMap((node) => leavesOf(node));

/** The descriptions of mounts and tokens come in the same envelope as secrets. */
function vaultData(data: TreeNode | undefined): TreeNode[] {
  if (!data?.isContainer) return leavesOf(data);
  if (has(data, 'accessor')) return has(data, 'policies') ? under(data, 'id', 'accessor') : [];
  const isVersioned = has(data, 'data') && has(data, 'metadata');
  if (
    has(data, 'created_time', 'token_policies', 'default_lease_ttl') ||
    (has(data, 'policy', 'rules') && has(data, 'name'))
  )
    return [];
  return isVersioned ? under(data, 'data') : childrenOf(data).flatMap(vaultData);
}

function kubernetesSecrets(object: TreeNode): TreeNode[] {
  if (text(object, 'kind') === 'SecretList') return childrenOf(child(object, 'items'));
  const isBare =
    has(object, 'metadata') && /^(?:Opaque$|kubernetes\.io\/|helm\.sh\/)/.test(text(object, 'type'));
  return text(object, 'kind') === 'Secret' || isBare ? [object] : [];
}

export const SECRET_PAYLOADS: Payload[] = [
  {
    name: 'SSM SecureString',
    keys: /^Value$/i,
    secretsOf: (object) =>
      text(object, 'Type') === 'SecureString' || (has(object, 'Overwrite') && !has(object, 'Type'))
        ? under(object, 'Value')
        : [],
  },
  {
    name: 'Kubernetes Secret data',
    keys: /^(?:kind|metadata)$/i,
    secretsOf: (object) => kubernetesSecrets(object).flatMap((secret) => under(secret, 'data')),
    encoded: true,
  },
  {
    name: 'Kubernetes Secret data',
    keys: /^(?:stringData|ObjectMeta)$/i,
    secretsOf: (object) => [
      ...under(object, 'stringData', 'StringData'),
      ...(/(?:^|[.&])Secret$/.test(object.value) && has(object, 'ObjectMeta') ? under(object, 'Data') : []),
    ],
  },
  {
    name: 'Patch of Kubernetes data',
    keys: /^op$/i,
    secretsOf: (object) =>
      has(object, 'op') && /^\/(?:data|stringData)\b/.test(text(object, 'path')) ? values(object) : [],
    encoded: true,
  },
  {
    name: 'Vault secret data',
    keys: /^(?:lease_id|lease_duration|LeaseID)$/i,
    secretsOf: (object) =>
      has(object, 'lease_id', 'lease_duration', 'LeaseID')
        ? vaultData(child(object, 'data') ?? child(object, 'Data'))
        : [],
  },
  {
    name: 'Data written to Vault',
    keys: /^options$/i,
    secretsOf: (object) =>
      childrenOf(object).length === 2 && has(object, 'options') ? under(object, 'data') : [],
  },
  {
    name: 'Environment variable of a container',
    keys: /^(?:env|environment|environmentVariables)$/i,
    secretsOf: (object) =>
      matching(object, /^(?:env|environment|environmentVariables)$/)
        .flatMap(childrenOf)
        .flatMap((variable) =>
          has(variable, 'name') && !isDescriptive(text(variable, 'name')) ? values(variable) : [],
        ),
  },
  {
    name: 'Google Secret Manager payload',
    keys: /^payload$/i,
    secretsOf: (object) => [
      ...under(child(object, 'payload'), 'data'),
      ...under(child(object, 'Payload'), 'Data'),
    ],
    encoded: true,
  },
  {
    name: 'Azure access key',
    keys: /^keyName$/i,
    secretsOf: (object) => (has(object, 'keyName') ? under(object, 'value') : []),
  },
  {
    name: 'Azure Key Vault secret',
    keys: /^value$/i,
    secretsOf(object) {
      const isSecret = text(object, 'id').includes('/secrets/') || has(object, 'attributes', 'contentType');
      return isSecret && !child(object, 'value')?.isContainer ? under(object, 'value') : [];
    },
  },
  {
    name: 'Value marked as sensitive',
    keys: /^(?:value|text)$/i,
    secretsOf(object) {
      const isFlagged = matching(
        object,
        /^(?:is_?)?(?:sensitive|secured?|secret|masked|encrypted|no_?echo)$/i,
      ).some(({ value }) => value === 'true');
      const isTyped = matching(object, /^type$/i).some(({ value }) =>
        /^(?:secret|secure|encrypted|sensitive|password)(?:_?(?:text|string|object))?$/i.test(value),
      );
      return isFlagged || isTyped ? values(object) : [];
    },
  },
  {
    name: 'Environment variable of a function',
    keys: /^(?:Environment|(?:build)?environmentVariables)$/i,
    secretsOf: (object) => [
      ...under(child(object, 'Environment'), 'Variables'),
      ...matching(object, /^(?:build)?environmentVariables$/i).flatMap((node) =>
        leavesOf(node, (inner) => isDescriptive(inner.key)),
      ),
    ],
  },
  {
    name: 'Private part of a JSON Web Key',
    keys: /^kty$/i,
    secretsOf: (object) => (has(object, 'kty') ? under(object, 'd', 'p', 'q', 'dp', 'dq', 'qi', 'k') : []),
  },
  {
    name: 'Id beside a secret key',
    keys: /^(?:secret|secretKey|secret_key)$/i,
    secretsOf: (object) =>
      has(object, 'secret', 'Secret', 'secretKey', 'secret_key')
        ? matching(object, /^(?:access|(?:hmac_?)?(?:key_?)?id)$/i).filter(
            ({ key, value }) => key.length > 2 && /^[A-Za-z\d]{16,}$/.test(value),
          )
        : [],
  },
  {
    name: 'Consul key value',
    keys: /^LockIndex$/i,
    secretsOf: (object) => (has(object, 'LockIndex') ? under(object, 'Value') : []),
    encoded: true,
  },
];
