import { rememberRecent } from '../../base/remember-recent';
import { UUID_SOURCE } from '../../base/uuid';
import type { IdentifierKind } from '../model';
import { isAccountId, isCommon, isLogin, isPersonName, isPhoneNumber } from '../values';
import { child, childrenOf, keysOf, type TreeNode } from './document-tree';
import { nameWords } from './key-names';
import type { PatternRule } from './pattern-rule';

const LOGIN = String.raw`[\p{L}_][\p{L}\d_.-]{1,62}[\p{L}\d]`;
const ID = String.raw`\d{5,}|[\da-f]{32}|${UUID_SOURCE}`;
const EXAMPLE_ID = '0f8fad5bd9cb469fa16570867728950e';

export const isOwnLogin = (value: string): boolean =>
  !isCommon(value) && !/^(?:not|none|nil|null)$/i.test(value);

/** People, and the accounts that stand for them, where no key names them. */
export const PEOPLE_PATTERNS: PatternRule[] = [
  {
    name: 'User named in a sentence',
    kind: 'user',
    anchors: ['user ', 'username ', 'user name '],
    pattern: new RegExp(
      String.raw`user(?: ?name)? (?:(?:named|is) )?["'\x60](${LOGIN})["'\x60]|user ?name (?:for|of|in|to) [\w ]{1,40}: (${LOGIN})(?![\w@:/=-]| \p{L})`,
      'iu',
    ),
    accepts: isOwnLogin,
    example: 'Using username for registry auths: robot-alder',
    counterexample: 'Access denied for user "root"',
  },
  {
    name: 'User named in a sentence',
    kind: 'user',
    anchors: [
      'ing user ',
      'ed user ',
      'te user ',
      'for user ',
      'as user ',
      'ed in as ',
      'authenticated as ',
      'failed for ',
      'denied for ',
    ],
    inWord: true,
    pattern: new RegExp(
      String.raw`(?:(?:ing|ed|te|for|as) user (?=\p{L}+[._\d-])|ed in as |authenticated as |(?<=(?:login|logon|authentication|access) )(?:failed|denied) for (?=\p{L}+[._\d-]))(${LOGIN})(?![\w@:/=-])`,
      'iu',
    ),
    accepts: (value) => isOwnLogin(value) && isLogin(value),
    example: 'Creating user alder.finch in the realm',
    counterexample: 'Creating user pool for the realm',
  },
  {
    name: 'Person named in a sentence',
    kind: 'person',
    anchors: [
      'user ',
      'user: ',
      'ed by ',
      'contact ',
      'on behalf of ',
      'token for ',
      'key for ',
      'account for ',
      'access for ',
      'Call ',
    ],
    inWord: true,
    pattern:
      /(?:[Uu]ser:?|ed by|[Cc]ontact|on behalf of|(?:[Tt]oken|[Kk]ey|[Aa]ccount|[Aa]ccess) for|Call) ["']?(\p{Lu}\p{Ll}+(?:[ '-]\p{Lu}\p{Ll}+){1,2})(?!\p{L})/u,
    accepts: isPersonName,
    example: 'Creating PagerDuty user Alder Finch',
    counterexample: 'Managed by Terraform Cloud',
  },
  {
    name: 'Name of a user in a plan',
    kind: 'person',
    anchors: ['_user" "', '_member" "', '_contact" "'],
    pattern:
      /_(?:user|member|contact)" "[\w-]+" \{(?:\n {5,}[^\n]{0,400}){0,60}?\n {4,}[+~-]? ?(?:display_|full_)?name +=\s"([^"\n]{3,64})"/,
    accepts: isPersonName,
    example:
      '  + resource "acme_user" "a" {\n      + id   = (known after apply)\n      + name = "Alder Finch"',
    counterexample:
      '  + resource "acme_user" "a" {\n    }\n  + resource "acme_crate" "b" {\n      + name = "Plum Tree"',
  },
  {
    name: 'Id of a user',
    kind: 'account',
    anchors: ['[id=00000', '"oid":'],
    pattern: new RegExp(String.raw`(?<=_user\.[^\n]{1,200} )\[id=(\d{5,})\]|"oid": ?"(${ID})"`),
    example: 'acme_user.a: Creation complete after 0s [id=5550123]',
    counterexample: 'acme_crate.a: Creation complete after 0s [id=5550123]',
  },
  {
    name: 'Person in an LDAP name',
    kind: 'person',
    anchors: ['cn='],
    pattern:
      /cn=((?:[^,=\n"\\]|\\{1,4},){3,64}), ?(?=(?:(?:ou|cn|o)=[^,\n"]{1,64}, ?){0,6}(?:dc=|ou=(?:people|users)))(?!\w+=\w*groups)/i,
    accepts: (value) => isPersonName(value.replace(/\\*,/, '')),
    example: 'CN=Alder Finch,OU=Staff,DC=example,DC=com',
    counterexample: 'CN=Domain Admins,CN=Users,DC=example,DC=com',
  },
  {
    name: 'User in an LDAP name',
    kind: 'user',
    anchors: ['uid=', 'cn='],
    pattern: new RegExp(String.raw`(?:uid|cn)=(${LOGIN}), ?(?:ou|cn|dc)=(?!\w*(?:groups|roles))`, 'iu'),
    accepts: isOwnLogin,
    example: 'uid=afinch,ou=people,dc=example,dc=com',
    counterexample: 'cn=admin,dc=example,dc=com',
  },
  {
    name: 'Phone number',
    kind: 'phone',
    anchors: [
      '+0000000',
      ...['+0', '+00', '+000'].flatMap((code) => [`${code} 0`, `${code}-0`, `${code} (`]),
    ],
    pattern: /(?<![\w+/])\+[1-9](?:[ -]?(?:\d|\(\d{1,4}\))){6,14}(?![\w/+=]|[.:-]\d)/,
    accepts: (value) => value.replace(/\D/g, '').length >= 9,
    example: 'call +44 20 7946 0958 at night',
    counterexample: '2024-05-06 07:08:09 +0530 0530',
  },
  {
    name: 'Id of a user or tenant in a path',
    kind: 'account',
    anchors: ['/users/', '/members/', '/chats/', '/projects/', '/tenants/', '/customers/'],
    pattern: new RegExp(String.raw`/(?:users|members|chats|projects|tenants|customers)/(${ID})(?![\w-])`),
    accepts: isAccountId,
    example: `GET /v3/users/${EXAMPLE_ID}/credentials`,
    counterexample: 'GET /api/v4/users/7',
  },
  {
    name: 'Id of an account in a name',
    kind: 'account',
    anchors: ['user-00000', 'account-00000', 'tenant-00000', 'customer-00000'],
    pattern: /(?:user|account|tenant|customer)-(\d{6,12})(?![\dA-Za-z])/,
    example: 'orders-do-user-5550123-0.db.example.com',
    counterexample: 'test-user-20240506070809',
  },
  {
    name: 'Host that holds a state lock',
    kind: 'host',
    anchors: ['Who:', 'Who"'],
    pattern: /Who"?: *"?[^@\n"]{1,64}@([\w.-]*\w)/,
    example: 'Who:       alder@alders-laptop.local',
    counterexample: 'Who: unknown',
  },
  {
    name: 'Owner of a gist',
    kind: 'user',
    anchors: ['Save ', 'gist.github', '\nCreated', '\nLast active'],
    pattern:
      /Save ([\w-]+)\/[\da-f]{8,32} to your computer|gist\.github(?:usercontent)?\.com\/([\w-]+)\/|(?<=^@?([\w-]+) ?\/ ?\S+(?:\s+Secret)?\n*)\n(?:Created|Last active)\b/m,
    example: `Save afinch/${EXAMPLE_ID} to your computer and use it in GitHub Desktop.`,
    counterexample: 'Save the plan to your computer',
  },
];

const PERSON_KEY =
  /(?:^| )(?:user|owner|author|creator|committer|member|assignee|contact|requester|approver|reviewer|person|(?:created|updated|modified) by)s?$/;
const OWNING_KEY = /^(?:project|tenant|account|organization|chat)$/i;
const CONTACT_KEY = /^(?:e?mail|email_?address|user_?name|login|handle|userPrincipalName)$/i;
const PHONE_TYPE = /sms|phone|voice|mobile/i;
const NAME_KEY = /^(?:name|display_?name|summary|cn)$/i;

/** An object with none of these has no identifiers. */
export const IDENTIFYING_KEY = new RegExp(`^(?:id|address|number|value)$|${NAME_KEY.source}`, 'i');

const namesPerson = rememberRecent((key) => PERSON_KEY.test(nameWords(key).join(' ')));

/** What identifies the person, the phone or the tenant that an object describes. */
export function identifiersIn(object: TreeNode, key: string): [TreeNode, IdentifierKind][] {
  const id = child(object, 'id') ?? child(object, 'ID') ?? child(object, 'Id');
  const ids: [TreeNode, IdentifierKind][] =
    id && !id.isContainer && isAccountId(id.value) ? [[id, 'account']] : [];
  if (OWNING_KEY.test(key)) return ids;
  const number = child(object, 'address') ?? child(object, 'number') ?? child(object, 'value');
  if (number && isPhoneNumber(number.value) && PHONE_TYPE.test(child(object, 'type')?.value ?? ''))
    return [[number, 'phone']];
  const isKeyOfPerson = namesPerson(key);
  if (!isKeyOfPerson && !keysOf(object).some((inner) => CONTACT_KEY.test(inner))) return [];
  const names = childrenOf(object).filter((member) => member.quoted && NAME_KEY.test(member.key));
  const people = names.filter(({ value }) => isPersonName(value));
  if (!isKeyOfPerson && people.length === 0) return [];
  const logins = names.filter(({ value }) => isLogin(value) && isOwnLogin(value));
  return [
    ...ids,
    ...people.map((node): [TreeNode, IdentifierKind] => [node, 'person']),
    ...logins.map((node): [TreeNode, IdentifierKind] => [node, 'user']),
  ];
}
