import { parseJsonObject } from '../../parse/json-record';
import { excerpt } from '../excerpt';

const LONGEST_PARSED_BODY = 256 * 1024;

/** The code and message of the error that a response reports. Some APIs report one under status 200. */
export function errorInBody(status: number | null, body: string): string | null {
  const failed = (status ?? 0) >= 400;
  if (body.length > LONGEST_PARSED_BODY || (!failed && !body.includes('"error'))) return null;
  // Chunk sizes may stand around the JSON.
  const json = parseJsonObject(body.slice(body.indexOf('{'), body.lastIndexOf('}') + 1));
  const parts = json
    ? (describe(json.error) ?? describe(json.errors) ?? (failed ? describe(json) : null))
    : ['Code', 'Message'].map((tag) => new RegExp(`<${tag}>([^<]*)`).exec(body)?.[1]);
  return excerpt(parts?.filter(Boolean).join(': ') ?? '') || null;
}

function describe(error: unknown, depth = 0): (string | undefined)[] | null {
  if (typeof error === 'string') return error ? [error] : null;
  if (typeof error !== 'object' || error === null || depth > 3) return null;
  if (Array.isArray(error)) return describe(error[0], depth + 1);
  const fields = error as Record<string, unknown>;
  const text = (...keys: string[]): string | undefined =>
    keys
      .map((key) => fields[key])
      .find((value): value is string => typeof value === 'string' && value !== '');
  const code = text('__type', 'code', 'Code', 'reason', 'status')?.replace(/.*#/, '');
  const message = text('message', 'Message', 'detail', 'error_description');
  return message ? [code, message] : (describe(fields.errors, depth + 1) ?? (code ? [code] : null));
}
