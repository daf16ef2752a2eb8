import Ajv from 'ajv';
import draft6 from 'ajv/lib/refs/json-schema-draft-06.json';
import schemas from 'har-schema';
import { expect, test } from 'vitest';
import { fixtureText } from '../testing/fixtures';
import { exported, noteOf } from './testing/exported';
import { failedApply, LINES } from './testing/failed-apply';

const ajv = new Ajv({ allErrors: true, format: 'full' })
  .addMetaSchema(draft6)
  .addSchema(Object.values(schemas));

async function validHar(log, manifest) {
  const har = JSON.parse(await exported('har', log, manifest));
  ajv.validate('har.json', har);
  expect(ajv.errors).toBeNull();
  return har.log;
}

test('gives the request, the response, their time and their notes', async () => {
  const notes = [noteOf({ text: 'Refused here', anchor: { kind: 'exchange', lines: LINES.exchange } })];
  const { entries, pages } = await validHar(failedApply(), { notes });
  expect(pages).toMatchObject([{ id: 'run-1', title: 'Terraform 1.9.8 apply failed' }]);
  expect(entries).toMatchObject([
    {
      pageref: 'run-1',
      startedDateTime: '2025-03-01T10:00:05.000+01:00',
      time: 1000,
      request: {
        method: 'POST',
        url: 'https://ec2.example.com/?Version=2016&Name=a%20b',
        queryString: [{ name: 'Version' }, { name: 'Name', value: 'a b' }],
        postData: { mimeType: 'text/plain', text: expect.stringContaining('name blue') },
      },
      response: {
        status: 400,
        content: { mimeType: 'text/xml', text: expect.stringContaining('<Code>Refused') },
      },
      comment: 'Refused here',
      _address: 'aws_instance.web["blue"]',
    },
  ]);
});

test.each(['aws-tf-1.9.8', 'aws-tf-0.12.31'])(
  '%s is valid, with an entry for every exchange',
  async (name) => {
    const { entries } = await validHar(fixtureText(name));
    const { runs } = JSON.parse(await exported('json', fixtureText(name)));
    expect(entries.length).toBeGreaterThan(10);
    expect(entries.map(({ request }) => request.method)).toEqual(runs[0].http.map(({ method }) => method));
  },
);

test.each(['/relative', 'https://[::1]:8080/{a}|b?c[]=100%#d', 'https://example.com/é?'])(
  'is valid for a request to %s that gets no response',
  async (url) => {
    const log = failedApply().replace(/http\.url="[^"]*"/, `http.url=${url}`);
    const { entries } = await validHar(log.split('\n').slice(0, 12).join('\n'));
    expect(entries).toMatchObject([
      { response: { status: 0 }, comment: expect.stringContaining('no response') },
    ]);
  },
);

test('a log without HTTP gives an empty archive', async () => {
  expect(await validHar('plain text\n')).toMatchObject({ entries: [], pages: [] });
});
