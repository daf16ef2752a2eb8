import { expect, test } from 'vitest';
import { fieldsOf } from '../../shared/parse/fields';
import { messageParts } from './message-parts';

test.each([
  ['Served request: tf_rpc=Read tf_req_id=1', ['Served request:']],
  ['Response body: {"a": {"b": 1}}', ['Response body:', '{"a": {"b": 1}}']],
  ['{"a": {"b": 1}}', ['{"a": {"b": 1}}']],
  ['Request:\nCookie: id=1\nHost: example.com', ['Request:\nCookie: id=1\nHost: example.com']],
])('%j', (message, parts) =>
  expect(messageParts({ message, fields: [...fieldsOf(message)] })).toEqual(parts),
);
