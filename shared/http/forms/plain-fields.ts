import { messageIn, METHOD, type Header, type HttpForm, type Part } from '../message';
import { headersInFields } from '../parts';

/** Lines about a failure or a retry name a request too, and so does a retrying client around the one that logs. */
const TITLE = /^(?=[^:\n]{0,80}?(?:request|response|http|api))(?![^:\n]*(?:fail|error|retr|performing))/i;
const IS_METHOD = new RegExp(`^${METHOD}$`);

/** What the last word of a field's name may be, best first. */
const NAMES = {
  method: ['method'],
  url: ['url', 'uri', 'endpoint', 'path'],
  status: ['code', 'status'],
  body: ['body', 'payload', 'data', 'response', 'request', 'content'],
};

/** A provider's own record with plainly named fields, such as `Sending request: method= path= body=`. */
export const plainFields: HttpForm = {
  anchors: ['method', 'Method', 'status', 'Status', 'code', 'Code'].flatMap((name) => [
    `${name}=`,
    `${name}":`,
  ]),
  title: TITLE,
  read(printout) {
    const [title] = printout.text.split(/[:\n]/, 1);
    if (!title) return [];
    const fields = [...printout.fields()].map(([field, text]) => ({ field, text }));
    const named = (names: string[], fits: RegExp): Part | undefined =>
      names.flatMap((name) =>
        fields.filter(({ field, text }) => lastWord(field) === name && fits.test(text)),
      )[0];
    const method = named(NAMES.method, IS_METHOD)?.text ?? null;
    const url = named(NAMES.url, /^(?:https?:\/)?\//)?.text ?? null;
    const [, status, reason] = /^(\d+) ?(.*)/.exec(named(NAMES.status, /^[1-5]\d\d\b/)?.text ?? '') ?? [];
    if (!status && (!method || !url || /response/i.test(title))) return [];
    const headers = (): Header[] =>
      headersInFields(printout, (key) =>
        /^[A-Z][a-z]*(?:-\w+)+$|^Authorization$|headers?$/.test(key) ? key : null,
      );
    return [
      messageIn(printout, status ? 'response' : 'request', {
        method,
        url,
        status: Number(status) || null,
        reason: reason || null,
        pairKey: printout.field('tf_req_id'),
        headers,
        body: () => named(NAMES.body, /./) ?? null,
      }),
    ];
  },
};

/** `url` for `request_url`, `http.url` and `fullURL`. */
function lastWord(key: string): string {
  return /(?:[A-Z]+|[A-Z]?[a-z]+)$/.exec(key)?.[0].toLowerCase() ?? '';
}
