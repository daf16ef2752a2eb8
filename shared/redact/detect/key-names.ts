import { rememberRecent } from '../../base/remember-recent';
import type { Kind } from '../model';
import { isAccountId, isLogin, isPersonName, isPhoneNumber, looksRandom, UUID } from '../values';

/** What a key's name says about its value. */
export interface KeyMeaning {
  kind: Kind;
  /** Set where the name alone is not enough. */
  accepts?: (value: string) => boolean;
  /** What a value that is not accepted may be instead. */
  orElse?: KeyMeaning[];
}

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

const SECRET_NOUNS: [Kind, RegExp][] = [
  [
    'password',
    /^(?:\w*(?:passwords?|passwd|passphrases?|passcode|pwd)|(?:db|ssh|user|admin|root|key|store|bind|smtp)?(?:pass|pw)|pin|otp|totp|psk)$/,
  ],
  ['token', /^(?:\w*tokens?|authorization|\w*auth|bearer|jwt|sas|assertion|macaroon)$/],
  [
    'secret',
    /^(?:\w*secrets?|\w*credentials?|creds?|plaintext|salt|pepper|kubeconfigs?|mnemonic|keytab|dockerconfigjson|dockercfg|pfx|userdata)$/,
  ],
  ['signature', /^(?:signature|sig|hmac)$/],
  ['cookie', /^(?:cookies?|\w*sess(?:ion)?id)$/],
  [
    'key',
    /^(?:\w{0,12}(?:api|access|secret|private|account|master|app|auth|license|shared|signing|encryption)keys?)$/,
  ],
];

const SECRET_KEY_QUALIFIERS =
  wordSet(`api access secret private priv account master primary secondary shared preshared
  signing encryption decryption license licence client app application auth subscription integration routing write admin
  session storage service functions function unseal recovery root readonly instrumentation ingest ingestion customer
  hmac gossip webhook activation registration consumer tls ssl query sas`);
/** These keys name something, or are meant to be seen. */
const OPEN_KEY_QUALIFIERS =
  wordSet(`public pub kms tag partition sort hash range row foreign object cache idempotency
  parameter instance lock state bucket metadata topology label name host authorized ssh project`);
/** These tokens only page through results or make a retry safe. */
const OPEN_TOKEN =
  /(?:next|page|pagination|continuation|skip|idempotency|request|creation|change|lock|sync|delta|marker|forward|backward|sequence|cancellation|correlation|http) ?tokens?$|^client token$/;

/** Endings that say how a secret is written, or which of several it is. */
const FORMAT_ENDINGS =
  wordSet(`value values data string str text binary bytes b base encoded hex json pem raw plain content
  contents material wo header hash hashed encrypted old new current previous prod dev test confirm confirmation openssh
  pkcs blob input code phrase list v`);
/** Endings that make the value a fact about something, rather than the thing. */
const DESCRIPTIVE_ENDINGS =
  wordSet(`id ids uuid guid uid arn arns name names type types kind length len size count min max
  policy policies url uri urls endpoint path paths file files filename dir version versions ttl expiry expires
  expiration time timestamp date at in on days seconds duration lifetime timeout interval period enabled disabled
  required allowed supported mode method methods format algorithm alg status state source sources provider scope scopes
  ref reference prefix suffix description region location usage spec specs stage stages rotation age limit
  fingerprint thumbprint digest checksum sha md etag namespace label labels tag tags link port host hostname engine
  username user login email owner role roles permissions audience issuer error errors message reason validity reset
  prevention store manager vault ring pair pairs schema flow flows helper process chain cache zone use set created
  updated modified used units config configuration settings options mount class tier identifier title index serial`);
const SWITCH_VERBS =
  wordSet(`is has use uses enable enabled disable skip require requires allow get manage no with
  include generate automount rotate`);

const ifGuid = (kind: Kind): KeyMeaning => ({
  kind,
  accepts: (value) => UUID.test(value) && !/^[0-]+$/.test(value),
});

const isProjectId = (value: string): boolean =>
  /^(?=.*[\d-])[a-z][a-z\d-]{4,28}[a-z\d]$/.test(value) || isAccountId(value);

/** The first that fits decides. */
const IDENTIFIERS: [RegExp, KeyMeaning][] = [
  [/(?:^| )subscription(?: ?id)?$/, ifGuid('subscription')],
  [/(?:^| )tenant(?: ?id)?$|^tid$/, { kind: 'tenant', accepts: isAccountId }],
  [/(?:^| )project(?: ?id| number)?$/, { kind: 'project', accepts: isProjectId }],
  [
    /(?:^| )(?:(?:client|principal|account|owner|user|member|creator|author|assignee|chat|channel|customer|employee|org|organization) ?(?:id|uuid|number)|account)s?$/,
    { kind: 'account', accepts: isAccountId },
  ],
  [
    /(?:^| )(?:user ?name|user|login|logname|nick ?name|(?:sam|am) ?account ?name)$/,
    { kind: 'user', accepts: isLogin },
  ],
  [
    /(?:^| )(?:(?:first|last|given|family|middle|sur) ?name)$/,
    { kind: 'person', accepts: (value) => /^\p{Lu}[\p{L}' -]{1,40}$/u.test(value) },
  ],
  [
    /(?:^| )(?:full|real|author|committer|contact|owner|creator|person) ?name$|^gecos$/,
    { kind: 'person', accepts: isPersonName },
  ],
  [
    /(?:^| )(?:owners?|maintainer|holder|author|committer|creator|assignee|contact|(?:created|updated|modified|approved|requested) by)$/,
    {
      kind: 'person',
      accepts: isPersonName,
      orElse: [
        { kind: 'account', accepts: isAccountId },
        { kind: 'user', accepts: (value) => /^[a-z]+\.[a-z]{4,}$/.test(value) },
      ],
    },
  ],
  [
    /(?:^| )street(?: ?address)?$|(?:^| )address line$/,
    { kind: 'person', accepts: (value) => /^(?=.*\d).+ \p{L}/u.test(value) },
  ],
  [
    /(?:^| )(?:(?:tele|mobile ?|cell ?)?phones?|mobile|fax|sms|msisdn)(?: ?(?:number|no))?s?$/,
    { kind: 'phone', accepts: isPhoneNumber },
  ],
];

/** Every name that has a meaning holds one of these. */
export const NAME_ANCHORS =
  `pass pwd _pw .pw -pw pin otp psk token auth bearer jwt sas assertion macaroon secret cred
  plaintext salt pepper kubeconfig kube_ mnemonic dockerc pfx sig hmac cookie sess key customdata custom_data
  subscription tenant client principal account owner project user login logname nickname nick_name member creator author
  maintainer holder employee street address_line addressline assignee committer contact customer organization org_id orgid chat channel phone mobile fax sms msisdn surname
  firstname first_name lastname last_name givenname given_name familyname family_name middlename middle_name fullname
  full_name realname real_name gecos ed_by edby externalid external_id external-id accessid access_id access-id`.split(
    /\s+/,
  );

/** `clientSecret`, `CLIENT_SECRET` and `client-secret` have the same words. */
export function nameWords(name: string): string[] {
  return (name.match(/[A-Z]+s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) =>
    word.toLowerCase(),
  );
}

/** Whether a key inside a secret's payload only says what or where the secret is. */
export const isDescriptive = rememberRecent((name) => DESCRIPTIVE_ENDINGS.has(nameWords(name).at(-1) ?? ''));

const ifRandom = (kind: Kind): KeyMeaning => ({
  kind,
  accepts: (value) =>
    value.length >= 16 &&
    looksRandom(value) &&
    !UUID.test(value) &&
    !/^[\w-]+\/[\w/.-]+\.\w+$|^[A-Z]+(?:_[A-Z]+)+$/.test(value),
});

function nounKind(word: string): Kind | null {
  return SECRET_NOUNS.find(([, pattern]) => pattern.test(word))?.[0] ?? null;
}

function secretMeaning(words: string[]): KeyMeaning | null {
  const phrase = words.join(' ');
  if (/access (?:key )?id$/.test(phrase)) return ifRandom('key');
  // Whoever knows a role's external id may assume it.
  if (/external id$/.test(phrase))
    return { kind: 'token', accepts: (value) => /^[\w+=,.@:/-]{8,}$/.test(value) };
  // Vault's AppRole calls its password `secret_id`; elsewhere that is a secret's name.
  if (/(?:^| )(?:secret|session) id$/.test(phrase)) return ifGuid('token');
  if (/(?:user|custom) data(?: base)?$|kube (?:admin )?config(?: raw)?$/.test(phrase)) {
    return { kind: 'secret', accepts: (value) => value.length > 40 };
  }
  const core = words.slice(0, words.findLastIndex((word) => !FORMAT_ENDINGS.has(word)) + 1);
  const last = core.at(-1) ?? '';
  if (DESCRIPTIVE_ENDINGS.has(last) || OPEN_TOKEN.test(core.join(' '))) return null;
  if (/^keys?$/.test(last)) {
    const qualifier = core.at(-2) ?? '';
    if (OPEN_KEY_QUALIFIERS.has(qualifier)) return null;
    if (qualifier === 'private') return { kind: 'private-key' };
    return SECRET_KEY_QUALIFIERS.has(qualifier) || nounKind(qualifier) ? { kind: 'key' } : ifRandom('key');
  }
  const kind = nounKind(last);
  if (kind) return { kind: words.includes('hash') ? 'hash' : kind };
  // The noun is not last, as in `password_for_db` or `SECRET_KEY_BASE`.
  const inner = core.map(nounKind).find((found) => found !== null);
  if (inner === 'password')
    return { kind: inner, accepts: (value) => !/^(?:\d{1,3}|[A-Za-z_]{1,7}|[A-Z_]+)$/.test(value) };
  return inner || core.includes('key') || last === 'session' ? ifRandom(inner ?? 'key') : null;
}

/** Tells credential-like and identifying key names from the rest. */
export class KeyNames {
  readonly meaningOf = rememberRecent((name) => this.classify(name));
  private readonly userNames: Set<string>;

  constructor(userNames: string[]) {
    this.userNames = new Set(userNames.map((name) => nameWords(name).join('')));
  }

  private classify(name: string): KeyMeaning | null {
    // An alias, a test's result, a sudo rule, and a tag.
    if (/REDACTED-|^(?:PASS|NOPASSWD|Project)$/.test(name)) return null;
    // `tls.key` and `db.password.0` need their last two parts; `secret.metadata.name` is a name.
    const parts = name
      .split('.')
      .map(nameWords)
      .filter((words) => words.length > 0);
    const last = parts.at(-1) ?? [];
    const words =
      last.length === 1 && (FORMAT_ENDINGS.has(last.join()) || last.join() === 'key')
        ? parts.slice(-2).flat()
        : last;
    if (words.some((_, from) => this.userNames.has(words.slice(from).join('')))) return { kind: 'custom' };
    const meaning = secretMeaning(words);
    if (meaning && !meaning.accepts && SWITCH_VERBS.has(words[0] ?? '')) return ifRandom(meaning.kind);
    return meaning ?? IDENTIFIERS.find(([pattern]) => pattern.test(words.join(' ')))?.[1] ?? null;
  }
}
