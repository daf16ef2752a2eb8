import type { RunRecord } from '../run-record';
import { absoluteUrl, headerOf, newMessage, type LoggedMessage } from './message';

/** Acceptance tests put a logger's name in front. */
const OPENING =
  /^(?:[\w.-]{1,60}: )?(?:HTTP (Request) Sent|HTTP (Response) Received|Sending HTTP (Request)|Received HTTP (Response))/;

/** An HTTP message that is one record's fields: the AWS SDK's, or the plugin SDK's logging transport's. */
export function readFieldMessage(record: RunRecord): LoggedMessage | null {
  const [opening, awsRequest, awsResponse, sdkRequest] = OPENING.exec(record.message) ?? [];
  if (!opening) return null;
  const message = newMessage(record, awsRequest || sdkRequest ? 'request' : 'response');
  (awsRequest || awsResponse ? readAwsFields : readTransportFields)(message, record.fields());
  return message;
}

function readAwsFields(message: LoggedMessage, fields: Map<string, string>): void {
  const headerPrefix = `http.${message.direction}.header.`;
  for (const [key, value] of fields) {
    if (key.startsWith(headerPrefix))
      message.headers.push([key.slice(headerPrefix.length).replaceAll('_', '-'), value]);
    else if (key === 'http.user_agent') message.headers.push(['user-agent', value]);
  }
  const service = fields.get('rpc.service') ?? fields.get('aws.service');
  const operation = fields.get('rpc.method') ?? fields.get('aws.operation');
  // Newer versions have no service field, and put its name in the method.
  message.operation = service && operation ? `${service}/${operation}` : (operation ?? null);
  message.pairKey = `${message.requestId ?? fields.get('tf_backend.req_id')} ${message.operation}`;
  message.method = fields.get('http.method') ?? null;
  message.url = fields.get('http.url') ?? null;
  message.status = Number(fields.get('http.status_code')) || null;
  message.body = fields.get(`http.${message.direction}.body`) ?? '';
}

function readTransportFields(message: LoggedMessage, fields: Map<string, string>): void {
  // Headers are the fields that start with a capital.
  message.headers = [...fields].filter(([key]) => /^[A-Z]/.test(key));
  const target = fields.get('tf_http_req_uri');
  message.pairKey = fields.get('tf_http_trans_id') ?? null;
  message.method = fields.get('tf_http_req_method') ?? null;
  message.url = target === undefined ? null : absoluteUrl(target, headerOf(message, 'host'));
  message.status = Number(fields.get('tf_http_res_status_code')) || null;
  message.body = fields.get(message.direction === 'request' ? 'tf_http_req_body' : 'tf_http_res_body') ?? '';
}
