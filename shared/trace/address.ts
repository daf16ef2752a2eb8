/** `module.db["eu"].data.aws_ami.base[0]`, taken apart. */
export interface Address {
  /** `module.db["eu"]`; empty in the root module. */
  module: string;
  data: boolean;
  type: string;
  name: string;
  /** As written between the brackets: `0` or `"eu"`. */
  key: string | null;
}

const KEY = String.raw`\d+|"(?:[^"\\]|\\.)*"`;
const NAME = String.raw`[\p{L}\p{N}_-]+`;
const MODULES = String.raw`(?:module\.${NAME}(?:\[(?:${KEY})\])?\.)*`;
const NOT_A_TYPE = String.raw`(?!(?:module|var|local|output|provider|provisioner|meta|check|data)\.)`;

/** The pattern of a resource's address, for use with the `u` flag. Up to 0.11 an index may be written `.0`. */
export const RESOURCE_PATTERN = String.raw`${MODULES}(?:data\.|ephemeral\.)?${NOT_A_TYPE}[a-zA-Z][\w-]*\.${NAME}(?:\[(?:${KEY})\]|\.\d+\b)?`;

const RESOURCE = new RegExp(
  String.raw`^(${MODULES})(data\.|ephemeral\.)?${NOT_A_TYPE}([a-zA-Z][\w-]*)\.(${NAME})(?:\[(${KEY})\])?$`,
  'u',
);
const LEADING_MODULES = new RegExp(`^${MODULES}`, 'u');
const ANY_KEY = new RegExp(String.raw`\[(?:${KEY})\]`, 'g');

/** Null for what is not a resource: a variable, an output, a provider, a module. */
export function parseAddress(address: string): Address | null {
  const match = RESOURCE.exec(address);
  if (!match) return null;
  const [, modules = '', mode, type = '', name = '', key] = match;
  return { module: modules.slice(0, -1), data: mode === 'data.', type, name, key: key ?? null };
}

/** What follows the module path: `var.size` for `module.db[0].var.size`. */
export function withoutModules(address: string): string {
  return address.replace(LEADING_MODULES, '');
}

/** The address as the configuration has it, with no instance key on the resource or its modules. */
export function withoutKeys(address: string): string {
  return address.includes('[') && !address.includes('provider[') ? address.replace(ANY_KEY, '') : address;
}
