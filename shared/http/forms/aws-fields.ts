import { messageIn, type HttpForm } from '../message';
import { attemptIn, bodyInField, headersInFields } from '../parts';

/** Acceptance tests put a logger's name in front. */
const TITLE = /^(?:[\w.-]{1,60}: )?HTTP (?:(Request) Sent|Response Received)/;

/** The AWS provider and the S3 backend: one record, with fields named as OpenTelemetry names them. */
export const awsFields: HttpForm = {
  anchors: ['HTTP Request Sent', 'HTTP Response Received'],
  title: TITLE,
  read(printout) {
    const isRequest = TITLE.exec(printout.text)?.[1] !== undefined;
    const direction = isRequest ? 'request' : 'response';
    const field = (key: string): string | null => printout.field(key);
    const service = field('rpc.service') ?? field('aws.service');
    const name = field('rpc.method') ?? field('aws.operation');
    // Newer versions have no service field, and put its name in the method.
    const operation = service && name ? `${service}/${name}` : name;
    const headerPrefix = `http.${direction}.header.`;
    const headerName = (key: string): string | null => {
      if (key.startsWith(headerPrefix)) return key.slice(headerPrefix.length).replaceAll('_', '-');
      return key === 'http.user_agent' ? 'user-agent' : null;
    };
    const message = messageIn(printout, direction, {
      operation,
      pairKey: `${field('tf_req_id') ?? field('tf_backend.req_id')} ${operation}`,
      headers: () => headersInFields(printout, headerName),
      body: bodyInField(printout, `http.${direction}.body`),
    });
    if (isRequest) {
      message.method = field('http.method');
      message.url = field('http.url');
      message.attempt = attemptIn(field('http.request.header.amz_sdk_request'));
    } else {
      const duration = field('http.duration');
      message.status = Number(field('http.status_code')) || null;
      message.durationMs = duration && /^\d+$/.test(duration) ? Number(duration) : null;
    }
    return [message];
  },
};
