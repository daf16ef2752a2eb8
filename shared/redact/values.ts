import { UUID_SOURCE } from '../base/uuid';
import { charSet, countOf } from './chars';
import { categoryOf, type Kind } from './model';

export const UUID = new RegExp(`^${UUID_SOURCE}$`, 'i');

/** Words that logs and configurations are full of. Removing one everywhere would wreck the evidence. */
const COMMON_WORDS = new Set(
  `access account action active address admin administrator agent amazon android ansible apache application apply
  atlantis attribute automatic azure azureuser azurerm backend backup basic bearer bitbucket bucket build builder
  cache centos certificate change changeme circleci client close cloud cloudflare cluster codebuild codespace
  complete compute config configuration connection console container content context create created credential
  credentials custom data database datadog debian debug default delete deploy deployer deployment description
  destroy dev develop developer development disabled docker dynamic ec elastic elasticsearch enabled encrypted
  endpoint engine environment error example expand expired external failed false frontend gateway github gitlab
  global google grafana graph group guest hashicorp header helm hidden identity image import instance internal
  invalid jenkins json key keycloak kubernetes lambda latest linux local localhost login main manager mariadb master
  message metadata minio missing module mongo mongodb monitoring mysql name network nginx node none null object
  opaque opentofu operator optional oracle output owner parameter pass password pending pipeline plan platform
  plugin policy postgres postgresql premium primary private prod production project protocol provider public
  rabbitmq random read redis refresh region registry release remote request required resource resources response
  root runner running sandbox schema secondary secret secrets security sensitive server service session shared small
  source sqlserver stage staging standard start state status storage string success system terraform terragrunt test
  testing tfstate timeout timestamp token trace true ubuntu undefined unknown update user username users vagrant
  validate value variable vault version vertex vscode windows wordpress worker workspace`.split(/\s+/),
);

const REGION =
  /^(?:[a-z]{2}(?:-gov)?-[a-z]+-\d[a-z]?|(?:us|europe|asia|australia|me|africa|\w+america)-[a-z]+\d\d?(?:-[a-z])?|[a-z]*(?:east|west|north|south|central)(?:us|europe|asia|india|\d)*)$/;
const PLAIN_SETTING =
  /^(?:v?\d+(?:\.\d+){1,2}|\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?|[a-z]\d[a-z]{0,3}\.\w+|0\.0\.0\.0\/0|127\.0\.0\.1)$/;

const WITHHELD =
  /^(?:[*•x#.]{3,}|\*+|<\w[\w -]*>|[[(<]?(?:redacted|masked|hidden|filtered|sensitive(?: value)?|known after apply|write-only attribute)[\])>]?|\$\{[^}]*\}|\{\{.*\}\}|%[sqvd])$/i;

/** Whether a text only stands where a value would: a mask, a template, or one of our aliases, whole or cut. */
export function isPlaceholder(value: string): boolean {
  const trimmed = value.trim();
  return (
    'REDACTED'.startsWith(trimmed) ||
    value.includes('REDACTED-') ||
    WITHHELD.test(trimmed) ||
    isStarredOut(trimmed)
  );
}

/** Providers keep the first and last few characters of a key, and write stars for the rest. */
function isStarredOut(value: string): boolean {
  if (!value.includes('****')) return false;
  const [, head, stars = '', tail = ''] = /^([^\s*]{0,16})(\*{4,})([^\s*]{0,8})$/.exec(value) ?? [];
  return head !== undefined && (head.length + tail.length <= 8 || stars.length >= 8);
}

const VOWEL = charSet(/[aeiouy]/i);

function isPronounceable(word: string): boolean {
  return countOf(VOWEL, word) * 5 >= word.length && !/[^aeiouy]{5}|q[^ul]|[jvx][^aeiouypct]/i.test(word);
}

const LOWER = 1;
const UPPER = 2;
const DIGIT = 4;
const ALPHANUMERIC = LOWER | UPPER | DIGIT;
const SIGN = 8;
const NOT_HEX = 16;
const CHARACTER_CLASSES = Uint8Array.from({ length: 129 }, (_, code) =>
  [/[a-z]/, /[A-Z]/, /\d/, /[^a-z\d]/i, /[^\da-f-]/i].reduce(
    (classes, pattern, bit) => classes | (Number(pattern.test(String.fromCharCode(code))) << bit),
    0,
  ),
);

/** Whether a machine, rather than a person, seems to have made the value up. */
export function looksRandom(value: string): boolean {
  const sample = value.slice(0, 256);
  if (sample.length < 8) return false;
  let seen = 0;
  let letters = 0;
  // One kind of letter or a digit follows another kind rarely in a name, and half the time in a key.
  let changes = 0;
  for (let at = 0, previous = 0; at < sample.length; at++) {
    const classes = CHARACTER_CLASSES[Math.min(sample.charCodeAt(at), 128)] ?? 0;
    const kind = classes & ALPHANUMERIC;
    if (kind > 0 && previous > 0 && kind !== previous) changes++;
    if (kind & (LOWER | UPPER)) letters++;
    seen |= classes;
    previous = kind;
  }
  if (!(seen & NOT_HEX) && sample.length >= 16) return (seen & DIGIT) > 0 && letters > 0;
  if (seen & SIGN && /\s/.test(sample)) return false;
  const leastChanges = seen & LOWER && seen & UPPER ? 0.38 : seen & SIGN ? Infinity : 0.2;
  if (sample.length >= 14 && changes >= sample.length * leastChanges) return true;
  if (letters * 3 < sample.length) return false;
  let inWords = 0;
  for (const word of sample.match(seen & LOWER ? /[A-Z]?[a-z]{3,}/g : /[A-Z]{3,}/g) ?? [])
    if (isPronounceable(word)) inWords += word.length;
  return inWords * 2 < letters;
}

export function isCommon(value: string): boolean {
  if (value.length > 64) return false;
  if (REGION.test(value) || PLAIN_SETTING.test(value) || /^(.)\1*$/.test(value)) return true;
  if (/^[A-Z]?[a-z]{3,9}(?:ing|ed|tion|ment|able)$/.test(value)) return true;
  if (/[^-_./ a-z2]/i.test(value)) return false;
  const words = value.toLowerCase().split(/[-_./ ]+|(?<=^ec)2/);
  return words.length <= 2 && words.every((word) => !word || COMMON_WORDS.has(word));
}

const SHORTEST_NUMBER: Partial<Record<Kind, number>> = { variable: 10, setting: 10, account: 7 };

/** Whether a value is so unlike other text that it can be removed wherever it occurs. */
export function isDistinctive(value: string, kind: Kind): boolean {
  if (isCommon(value) || !/[\p{L}\d].*[\p{L}\d]/su.test(value)) return false;
  if (/^[\d.]+$/.test(value) && kind !== 'ip') return value.length >= (SHORTEST_NUMBER[kind] ?? 8);
  if (categoryOf(kind) === 'identifier' && kind !== 'setting') return value.length >= 5;
  return value.length >= (/^[A-Z]?[a-z_-]+$/.test(value) ? 8 : 6);
}

/** Whether one line of a longer value can be removed wherever it occurs. */
export function isDistinctiveLine(line: string): boolean {
  return line.length >= 12 && looksRandom(line);
}

export const SHORTEST_GENERATED = 12;

/** Whether a value is what a password generator makes: random, in both cases, with symbols that no id has. */
export function looksGenerated(value: string): boolean {
  // Every long word of every document comes here, and nearly all have no such symbol.
  if (value.length < SHORTEST_GENERATED || !/[!#$%&*()<>?[\]{}^]/.test(value)) return false;
  if (!/^(?=.*[a-z])(?=.*[A-Z])[!#-~]{12,128}$/.test(value) || !looksRandom(value)) return false;
  // A URL, an encoded text, a pattern or a template.
  return !/:\/\/|%[\dA-F]{2}.*%[\dA-F]{2}|\[(?:a-z|A-Z|0-9)|\$\{\w+\}|[?&][a-z]{3,}=|[a-z]{7}/.test(value);
}

/** Whether a value is what a person makes up to meet a policy: both cases, a digit and a symbol that no name has. */
export function looksLikePassword(value: string): boolean {
  return (
    /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*[!#$%&*?^])[\w.!#$%&*?^@+-]{8,64}$/.test(value) &&
    !/%[\dA-F]{2}/.test(value)
  );
}

/** Words of the titles that teams, roles and programs have. */
const NOT_A_NAME =
  /^(?:admins?|administrators?|agents?|alerts?|analytics|api|app|apps|automation|bot|call|center|check|controller|desk|directory|domain|engineering|enterprise|events?|groups?|guide|management|managed|members?|microsoft|new|not|ops|operations|owners?|pools?|profile|roles?|services?|settings?|support|teams?|the|unit|web)$/;

/** Two to four capitalised words, none of which is the language of logs. */
export function isPersonName(value: string): boolean {
  const shape = /^\p{Lu}[\p{L}'’.-]*(?: (?:(?:van|von|de[nr]?|d[aiu]|la|al|bin) )*\p{Lu}[\p{L}'’.-]*){1,3}$/u;
  if (value.length > 64 || !shape.test(value) || !/\p{Ll}/u.test(value)) return false;
  return !value
    .toLowerCase()
    .split(' ')
    .some((word) => COMMON_WORDS.has(word) || NOT_A_NAME.test(word));
}

export function isPhoneNumber(value: string): boolean {
  return /^\+?(?:[ ().-]{0,2}\d){7,15}$/.test(value);
}

export function isLogin(value: string): boolean {
  return /^\p{L}[\p{L}\d_.-]{1,63}$/u.test(value) && !UUID.test(value);
}

/** A long number, a UUID or a made-up code. A small number, or all zeros, could be anybody's. */
export function isAccountId(value: string): boolean {
  if (/^[0-]+$/.test(value)) return false;
  if (/^(?:-?\d{5,24}|[\da-f]{24,32}|(?=[A-Z]*\d)[A-Z][A-Z\d]{6,20})$/.test(value) || UUID.test(value))
    return true;
  return /^(?:[a-z\d-]{2,12}[|_-])?[A-Za-z\d]{12,40}$/.test(value) && looksRandom(value);
}
