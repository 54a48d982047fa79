import { formatRules, FortyThievesError, type Rules } from 'forty-thieves';

/** The attributes that take one of a few words. */
export const CHOICES = {
  theme: ['auto', 'light', 'dark', 'high-contrast'],
  'auto-collect': ['on', 'off'],
  controls: ['on', 'off'],
} as const;

/** A change to one of these opens another game. */
export const GAME_ATTRIBUTES = ['rules', 'deal', 'position', 'storage-key'];

export const ATTRIBUTES = [...GAME_ATTRIBUTES, ...Object.keys(CHOICES), 'worker'];

export const DEFAULTS: Partial<Record<string, string>> = {
  rules: 'standard',
  deal: 'winnable',
  theme: 'auto',
  'auto-collect': 'on',
  controls: 'on',
};

/** The attribute that a property's value stands for. */
export function attributeText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'object' ? formatRules(value as Rules) : `${value}`;
}

export type Choice = keyof typeof CHOICES;

const wordOf = (host: Element, name: Choice): string =>
  // Frameworks write a boolean as "true" or "false".
  (host.getAttribute(name) ?? '')
    .trim()
    .toLowerCase()
    .replace(/^true$/, 'on')
    .replace(/^false$/, 'off') || DEFAULTS[name]!;

/** A wrong word counts as the default. */
export function readChoice(host: Element, name: Choice): string {
  return choiceError(host, name) ? DEFAULTS[name]! : wordOf(host, name);
}

export function choiceError(host: Element, name: Choice): FortyThievesError | undefined {
  const allowed: readonly string[] = CHOICES[name];
  if (allowed.includes(wordOf(host, name))) return undefined;
  const found = host.getAttribute(name)!.slice(0, 40);
  return new FortyThievesError('bad-options', `"${name}" must be one of ${allowed.join(', ')}, not "${found}".`);
}
