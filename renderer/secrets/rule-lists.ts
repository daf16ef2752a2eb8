import type { UserRules } from '../../shared/redact/model';

interface RuleList {
  value: keyof UserRules;
  label: string;
  hint: string;
}

export const RULE_LISTS: RuleList[] = [
  { value: 'words', label: 'Text', hint: 'A text to remove wherever it occurs' },
  { value: 'patterns', label: 'Pattern', hint: 'A regular expression, such as ticket-(\\d{8})' },
  { value: 'names', label: 'Key name', hint: 'A key whose values are secret, such as handshake' },
  { value: 'exceptions', label: 'Exception', hint: 'A value that is never removed' },
];
