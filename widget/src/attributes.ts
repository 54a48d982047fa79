import { formatRules, FortyThievesError, type Rules } from 'forty-thieves';
import { readOrder, type Order, type Reject } from './play/order.js';

/** The attributes that take one of a few words. */
const CHOICES = {
  theme: ['auto', 'light', 'dark', 'high-contrast'],
  'auto-collect': ['on', 'off'],
  controls: ['on', 'off'],
} as const;

/** A change to one of these opens another game. */
const GAME_ATTRIBUTES = ['rules', 'deal', 'position', 'storage-key'];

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

type Choice = keyof typeof CHOICES;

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

function choiceError(host: Element, name: Choice): FortyThievesError | undefined {
  const allowed: readonly string[] = CHOICES[name];
  if (allowed.includes(wordOf(host, name))) return undefined;
  const found = host.getAttribute(name)!.slice(0, 40);
  return new FortyThievesError('bad-options', `"${name}" must be one of ${allowed.join(', ')}, not "${found}".`);
}

/** The game that the attributes ask for, and whether a right one among those `changed` calls for opening it. */
export function readAttributes(
  host: Element,
  changed: readonly string[],
  reject: Reject,
): { page: Order; reopen: boolean } {
  const reasons = new Set(changed.filter((name) => GAME_ATTRIBUTES.includes(name)));
  const values = Object.fromEntries(GAME_ATTRIBUTES.map((name) => [name, host.getAttribute(name)]));
  const page = readOrder(values, (error, name) => reasons.delete(name) && reject(error, name));
  for (const name of changed) {
    const error = name in CHOICES && choiceError(host, name as Choice);
    if (error) reject(error, name);
  }
  return { page, reopen: reasons.size > 0 };
}
