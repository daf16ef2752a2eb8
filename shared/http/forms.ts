import type { RecordIndex, RecordTable } from '../parse/record';
import { Anchors } from './anchors';
import { awsBody } from './forms/aws-body';
import { awsFields } from './forms/aws-fields';
import { azureCore } from './forms/azure-core';
import { labelled } from './forms/labelled';
import { plainFields } from './forms/plain-fields';
import { resty } from './forms/resty';
import { sdkFields } from './forms/sdk-fields';
import { wire } from './forms/wire';
import type { HttpForm, LoggedMessage } from './message';
import type { Printout } from './printout';

/** The first that finds a message has the printout, so a form that a body could imitate comes late. */
const FORMS: HttpForm[] = [awsFields, sdkFields, awsBody, azureCore, resty, wire, labelled, plainFields];

/** A block that holds none of these starts no HTTP message. */
export const HTTP_ANCHORS = FORMS.flatMap(({ anchors }) => anchors);

const GATED = FORMS.map((form) => ({ form, title: form.title ?? null, anchors: new Anchors(form.anchors) }));

/** The plugin protocol's own requests and responses are no HTTP. The first lookahead only saves time. */
const HTTP_TITLE =
  /^(?=[^:]*?(?:HTTP|API|[Rr]e(?:quest|sponse)))(?!Received (?:request|downstream)|Served request|Sending request downstream)[^:]{0,60}?(?:HTTP|API|[Rr]equest|[Rr]esponse)/;

/**
 * Most of a log is TRACE lines of core and of the plugin SDKs, which this turns away by their first words. The lines
 * of a dump that has a prefix on each are relayed at DEBUG.
 */
export function mayBeHttp(records: RecordTable, index: RecordIndex): boolean {
  if (records.level(index) !== 'trace') return true;
  return records.source(index) !== '' && (!records.isBare(index) || HTTP_TITLE.test(records.message(index)));
}

/** The requests and responses that a printout holds, in any form. */
export function messagesIn(printout: Printout): LoggedMessage[] {
  // A JSON record's fields are no part of its message.
  const text = printout.pieces.length === 1 && printout.isJson ? printout.raw : printout.text;
  for (const { form, title, anchors } of GATED) {
    if (title?.test(printout.text) === false || !anchors.areIn(text)) continue;
    const messages = form.read(printout);
    if (messages.length > 0) return messages;
  }
  return [];
}
