const PROVIDER_PLUGIN = /^terraform-provider-([a-z\d-]+)(?:_v?(\d[\w.+-]*?))?(?:_x\d)?(?:\.exe)?$/i;

/** `terraform-provider-aws_v5.98.0_x5.exe` is `aws`, version `5.98.0`. */
export function parsePluginName(source: string): { name: string; version: string | null } | null {
  const [, name, version = null] = PROVIDER_PLUGIN.exec(source) ?? [];
  return name ? { name, version } : null;
}

/** A backend logs as a plugin does, but runs in core. */
export function isBackend(source: string): boolean {
  return source.startsWith('backend');
}
