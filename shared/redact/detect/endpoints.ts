/** An API whose bodies are secret although nothing in them says so. */
export interface Endpoint {
  name: string;
  /** Tested against the plugin's name and the request's address or operation. */
  pattern: RegExp;
  /** `all` values, all but those that only `describe` the secret, or only those under keys such as `value`. */
  takes: 'all' | 'undescriptive' | 'values';
  requestsOnly?: boolean;
}

const ENDPOINTS: Endpoint[] = [
  {
    // Its responses have a form of their own.
    name: 'Data written to Vault',
    pattern:
      /(?:vault|openbao)\S* \S*\/v1\/(?!sys\/(?:mounts|polic|auth|internal|audit)|auth\/token\/|\S*\/(?:roles?|metadata)\/|identity\/)/i,
    takes: 'all',
    requestsOnly: true,
  },
  {
    name: 'Azure keys or settings',
    pattern:
      /\/(?:list|regenerate|get)\w*(?:keys?|secrets?|credentials?|connectionstrings?|sas|token|callbackurl)\b|\/sharedkeys?\b|\/config\/(?:appsettings|connectionstrings|publishingcredentials|authsettings)|\/host\/default\/\w*keys/i,
    takes: 'undescriptive',
  },
  {
    name: 'Body of a credential endpoint',
    pattern:
      /\/(?:[\w-]*secrets?|[\w-]*credentials?|(?:api|access|auth|service)[_-]?(?:keys?|tokens?)|tokens?|passwords?|variables|vars|envs?|env-?vars?|kv)(?:[/?:\s]|$)|\b(?:Create|Get)ApiKeys?\b/i,
    takes: 'values',
  },
  { name: 'Configuration variable', pattern: /\/config-vars\b/, takes: 'all' },
];

export function endpointOf(request: string, isResponse: boolean): Endpoint | null {
  const path = request.replace(/:\/\/[^/\s]+/g, '');
  const endpoint = ENDPOINTS.find(({ pattern }) => pattern.test(path));
  return endpoint && !(isResponse && endpoint.requestsOnly) ? endpoint : null;
}
