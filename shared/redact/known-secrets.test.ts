import { expect, it } from 'vitest';
import { secretsFrom } from './known-secrets';

const valuesOf = (file: string) =>
  secretsFrom(file, 'file')
    .map(({ value }) => value)
    .sort();

it('reads a .env file, but not its names, places and common words', () => {
  const file = 'export MOTTO="plum tree"\r\nDOOR=pear&tree=9 # note\nDB_HOST=db.internal\nSTAGE=production\n';
  expect(valuesOf(file)).toEqual(['pear&tree=9', 'plum tree']);
});

it('reads the strings, lists, maps and here-documents of a tfvars file', () => {
  const file =
    'a = "plum \\"tree\\""\nb = ["pear-tree"]\nc = { d = "fig-tree-1" }\ne = <<EOT\nlime-tree\nEOT\nregion = "eu-west-1"\n';
  expect(valuesOf(file)).toEqual(['fig-tree-1', 'lime-tree', 'pear-tree', 'plum "tree"']);
});

it('reads what a state file marks, names or makes as secret', () => {
  const instance = (type: string, attributes: object, marked: string[] = []) => ({
    type,
    instances: [{ attributes, sensitive_attributes: marked.map((value) => [{ type: 'get_attr', value }]) }],
  });
  const state = {
    terraform_version: '1.9.8',
    serial: 3,
    outputs: { a: { value: 'plum tree', sensitive: true }, b: { value: 'open output' } },
    resources: [
      instance('random_password', { id: 'none', result: 'pear tree' }),
      instance(
        'acme_crate',
        { name: 'open name', motto: 'fig tree 1', password: 'lime tree', colour: 'open colour' },
        ['motto'],
      ),
    ],
  };
  expect(valuesOf(JSON.stringify(state, null, 2))).toEqual([
    'fig tree 1',
    'lime tree',
    'pear tree',
    'plum tree',
  ]);
});

it('refuses a file of another kind', () => {
  expect(() => secretsFrom('just some words\n', 'notes.txt')).toThrow('notes.txt holds no values');
});
