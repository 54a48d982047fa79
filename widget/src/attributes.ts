import { FAMILY, formatRules, FortyThievesError, parseRules, type Rules } from 'forty-thieves';
import { ownGames, rulesNamed } from './own-games.js';

/** The attributes that take one of a few words. The first is the default. */
const CHOICES = {
  theme: ['auto', 'light', 'dark', 'high-contrast'],
  'auto-collect': ['on', 'off'],
  controls: ['on', 'off'],
  assists: ['on', 'off'],
  undo: ['on', 'off'],
} as const;

type Choice = keyof typeof CHOICES;

/** The attributes whose properties read as text. */
export const TEXT_ATTRIBUTES = [
  ...['rules', 'deal', 'position', 'storage-key', 'worker', 'share-url', 'games'],
  ...Object.keys(CHOICES),
];

export const DEFAULTS: Partial<Record<string, string>> = {
  rules: 'standard',
  deal: 'winnable',
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first])),
};

const allGames = (): string[] => ['forty-thieves', ...Object.keys(FAMILY), ...ownGames().map(({ name }) => name)];

/** The attribute that a property's value stands for. */
export function attributeText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.join(' ');
  return typeof value === 'object' ? formatRules(value as Rules) : `${value}`;
}

/** Where a framework cannot set the property `storageKey`, it writes that name as an attribute, which has no case. */
export const aliasOf = (name: string): string => name.replace('-', '');

export const attributeOf = (host: Element, name: string): string | null =>
  host.getAttribute(name) ?? host.getAttribute(aliasOf(name));

export const textOf = (host: Element, name: string): string => attributeOf(host, name)?.trim() ?? '';

/** Whether a value of `paused` means that it is. Frameworks write a bare attribute as '', and `false` as "false". */
export const meansPaused = (value: unknown): boolean =>
  typeof value === 'string' ? !/^\s*(false|off)\s*$/i.test(value) : !!value;

function wordOf(host: Element, name: Choice): string {
  const word = textOf(host, name).toLowerCase();
  // Frameworks write a boolean as "true" or "false".
  return word === 'true' ? 'on' : word === 'false' ? 'off' : word || CHOICES[name][0];
}

/** A wrong word counts as the default. */
export function readChoice<Name extends Choice>(host: Element, name: Name): (typeof CHOICES)[Name][number] {
  const word = wordOf(host, name);
  return CHOICES[name].find((choice) => choice === word) ?? CHOICES[name][0];
}

const gamesNamed = (host: Element): string[] =>
  textOf(host, 'games')
    .toLowerCase()
    .match(/[^\s,]+/g) ?? [];

/** The games that New game offers: all of them, unless the attribute names some. */
export function readGames(host: Element): readonly string[] {
  const named = gamesNamed(host);
  const offered = allGames().filter((name) => named.includes(name));
  return offered.length ? offered : allGames();
}

/** The rules that the page opens on, which so stay in New game. */
export function readRules(host: Element): Rules | undefined {
  try {
    return parseRules(rulesNamed(textOf(host, 'rules')));
  } catch {
    // The controller reports wrong rules.
    return undefined;
  }
}

/** What is wrong with one of the attributes that the widget reads itself. The controller checks the others. */
export function errorIn(host: Element, name: string): FortyThievesError | undefined {
  const wrong = (allowed: readonly string[], found: string): FortyThievesError =>
    new FortyThievesError(
      'bad-options',
      `"${name}" must be one of ${allowed.join(', ')}, not "${found.slice(0, 40)}".`,
    );
  if (name === 'games') {
    const unknown = gamesNamed(host).find((game) => !allGames().includes(game));
    return unknown === undefined ? undefined : wrong(allGames(), unknown);
  }
  if (name === 'share-url') {
    const address = textOf(host, name);
    return !address || shareAddress(host, address)
      ? undefined
      : new FortyThievesError('bad-options', `"${name}" must be a web address or off, not "${address.slice(0, 40)}".`);
  }
  if (!isChoice(name)) return undefined;
  return readChoice(host, name) === wordOf(host, name) ? undefined : wrong(CHOICES[name], textOf(host, name));
}

const isChoice = (name: string): name is Choice => Object.hasOwn(CHOICES, name);

/** A whole address for the text of `share-url`, which may be relative. Undefined if it is none. */
export function shareAddress(host: Element, text: string): string | undefined {
  try {
    const { href, protocol } = new URL(text, host.baseURI);
    return protocol === 'javascript:' || protocol === 'data:' ? undefined : href;
  } catch {
    return undefined;
  }
}
