import { parseAddress, withoutModules } from './address';
import type { Action, SpanRole } from './model';

export interface Vertex {
  address: string;
  role: SpanRole;
  action: Action | null;
  provider: string | null;
}

/** A key ends in `"]`, so one that looks like a suffix never matches. */
const SUFFIX = / \(([a-z][a-z\d ,-]{0,60})\)$/;
const OLD_INDEX = /^((?:module\.[\w-]+\.)*(?:data\.)?[\w-]+\.[\w-]+)(?:\.| #)(\d+)$/;
const PROVIDER = /^provider(?:\["(?:[^"]*\/)?([^"/]+)"\]|\.([\w-]+))/;
const WHOLE_RESOURCE_SUFFIX = /^(?:expand|prepare state|clean up state)/;
const WHOLE_RESOURCE_TYPE = /^nodeExpand|^Node(?!Validatable)\w*Resource$/;
const ROLE_BY_PREFIX: Record<string, SpanRole> = {
  var: 'variable',
  local: 'local',
  output: 'output',
  module: 'module',
  provider: 'provider',
};

/** Up to 0.11, `web.1` and `web #1` stand for `web[1]`. */
export function modernAddress(address: string): string {
  return address.replace(OLD_INDEX, '$1[$2]');
}

/** What a vertex's name, and its Go type where the log gives one, say about it. */
export function describeVertex(name: string, goType = ''): Vertex {
  const suffix = name.endsWith(')') ? SUFFIX.exec(name) : null;
  const note = suffix?.[1] ?? '';
  const address = modernAddress(suffix ? name.slice(0, suffix.index) : name);
  const resource = parseAddress(address);
  if (resource) {
    const whole = WHOLE_RESOURCE_SUFFIX.test(note) || WHOLE_RESOURCE_TYPE.test(goType);
    const action = whole ? null : resource.data ? 'read' : note.startsWith('destroy') ? 'delete' : null;
    return { address, role: whole ? 'expand' : 'instance', action, provider: providerOfType(resource.type) };
  }
  const local = withoutModules(address);
  const [, byAddress, byName] = PROVIDER.exec(local) ?? [];
  const prefix = /^[a-z]+(?=[.[])/.exec(local)?.[0] ?? '';
  const role =
    note === 'close' ? 'close' : Object.hasOwn(ROLE_BY_PREFIX, prefix) ? ROLE_BY_PREFIX[prefix] : null;
  return { address, role: role ?? 'other', action: null, provider: byAddress ?? byName ?? null };
}

function providerOfType(type: string): string {
  return type.split('_', 1)[0] ?? type;
}
