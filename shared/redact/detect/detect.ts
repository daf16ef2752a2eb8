import type { Kind } from '../model';

const RULES: [Kind, RegExp][] = [
  ['token', /(?:Bearer|Basic) ([\w.+/=-]{8,})/g],
  ['password', /(?:password|secret|token)\\*"?[=:] ?\\*"?([^\s"\\,&]{8,})/gi],
  ['user', /\/(?:home|Users)\/([\w.-]{5,})/g],
];

export function* detect(text: string): Generator<{ kind: Kind; value: string }> {
  for (const [kind, pattern] of RULES) {
    for (const [, value = ''] of text.matchAll(pattern))
      if (!value.includes('REDACTED-')) yield { kind, value };
  }
}
