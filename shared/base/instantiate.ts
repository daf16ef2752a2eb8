/** The exports of a WebAssembly module that the build gave in base64. */
export function instantiate(compiled: string): unknown {
  const module = new WebAssembly.Module(Uint8Array.from(atob(compiled), (byte) => byte.charCodeAt(0)));
  return new WebAssembly.Instance(module).exports;
}
