import { messageIn, type HttpForm } from '../message';
import { absoluteUrl, bodyInField, headersInFields } from '../parts';

const REQUEST_FIELDS = ['tf_http_req_method', 'tf_http_req_uri', 'tf_http_req_body'];

/** The plugin SDK's logging transport: one record, whose fields that start with a capital are the headers. */
export const sdkFields: HttpForm = {
  anchors: ['tf_http_re'],
  read(printout) {
    const field = (key: string): string | null => printout.field(key);
    const status = field('tf_http_res_status_code');
    const isRequest = status === null && REQUEST_FIELDS.some((key) => field(key) !== null);
    if (!isRequest && (status ?? field('tf_http_res_body')) === null) return [];
    const target = isRequest ? field('tf_http_req_uri') : null;
    return [
      messageIn(printout, isRequest ? 'request' : 'response', {
        method: isRequest ? field('tf_http_req_method') : null,
        url: target && absoluteUrl(target, field('Host')),
        status: Number(status) || null,
        reason: isRequest ? null : (field('tf_http_res_status_reason')?.replace(/^\d{3} ?/, '') ?? null),
        pairKey: field('tf_http_trans_id'),
        headers: () => headersInFields(printout, (key) => (/^[A-Z]/.test(key) ? key : null)),
        body: bodyInField(printout, isRequest ? 'tf_http_req_body' : 'tf_http_res_body'),
      }),
    ];
  },
};
