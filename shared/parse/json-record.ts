import { readQuoted } from './go-string';
import { readPluginMessage, sourceNamed, type Head } from './header';
import { LEVELS } from './record';
import { parseStamp } from './time';

const CORE_MODULE = /^(?:provider|plugin|provisioner)(?:\.stdio)?$|^(?:terraform|tofu)$/;
const ESCAPED_RECORD = String.raw`"{\"@level\":`;

export function parseJsonObject(text: string): Record<string, unknown> | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? (value as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}

export function jsonText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** Fills `head` if the line is a `TF_LOG=json` record or an event of the `-json` UI stream. */
export function readJsonRecord(line: string, head: Head): boolean {
  const json = line[0] === '{' && line.includes('"@message"') ? parseJsonObject(line) : null;
  if (!json) return false;
  const module = jsonText(json['@module']);
  const message = jsonText(json['@message']).replaceAll('\r\n', '\n');
  head.kind = module.endsWith('.ui') ? 'ui-event' : 'log';
  head.json = json;
  head.level = LEVELS.find((level) => level === json['@level']) ?? null;
  Object.assign(head, parseStamp(jsonText(json['@timestamp'])));

  if (module === '' || head.kind === 'ui-event' || CORE_MODULE.test(module)) {
    head.source = '';
    head.bare = false;
    // The text format writes the logger's name in front of the message.
    head.message = module.startsWith('p') ? `${module}: ${message}` : message;
  } else {
    head.source = sourceNamed(pluginOf(module, jsonText(json.tf_provider_addr)));
    readPluginMessage(message, 0, head);
  }
  return true;
}

/** A provider's structured records name one of its subsystems, such as `sdk.proto`, in place of the plugin. */
function pluginOf(module: string, providerAddress: string): string {
  if (module.includes('terraform-') || module.startsWith('backend')) return module;
  const name = providerAddress.includes('/') ? providerAddress.split('/').at(-1) : module.split('.')[0];
  return name === 'sdk' ? module : `terraform-provider-${name}`;
}

/** Operators such as Crossplane log Terraform's JSON output as a string inside a line of their own. */
export function readEscapedJsonRecord(line: string, head: Head): boolean {
  const open = line.indexOf(ESCAPED_RECORD);
  if (open < 0) return false;
  const records = readQuoted(line, open).value.split('\n');
  const error = records.find((record) => record.startsWith('{"@level":"error"'));
  return readJsonRecord(error ?? records[0] ?? '', head);
}
