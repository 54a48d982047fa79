import { fail, mustBe, WHOLE_NUMBER } from './errors.js';
import { isCount, isObject } from './limits.js';
import { checkedVariant, FORTY_THIEVES, formatVariant, parseVariant, sameVariant, type Variant } from './variant.js';

/** The ways in which games differ. Rules that are equal are the same rules, whatever they were called. */
export interface Rules {
  /** A run moves together never (`single`), if empty columns could carry it (`supermove`), or always (`runs`). */
  readonly moves: 'single' | 'supermove' | 'runs';
  /** How many times the player may go through the stock. */
  readonly passes: number | 'unlimited';
  /** The table of another game of the family. Without one, the game is Forty Thieves. */
  readonly variant?: Variant;
}

/** The named rule sets of Forty Thieves. */
export type RulesName = 'easy' | 'standard' | 'hard' | 'relaxed' | 'classic';

/** The names of the other games of the family. */
export type FamilyName = keyof typeof KIN;

/** Rules, a name such as `'hard'` or `'streets'`, or a mix such as `'runs:2'` or `'streets:runs:2'`. */
export type RulesInput = Rules | RulesName | FamilyName | (string & {});

const MOVES: readonly Rules['moves'][] = ['single', 'supermove', 'runs'];

/** The rules behind each name. `relaxed` is another name for `hard`. */
export const RULES: Readonly<Record<RulesName, Rules>> = Object.freeze({
  easy: rulesOf('runs', 'unlimited'),
  standard: rulesOf('runs', 4),
  hard: rulesOf('supermove', 1),
  relaxed: rulesOf('supermove', 1),
  classic: rulesOf('single', 1),
});

/** Each game is given by how its table differs from that of Forty Thieves. */
const KIN = {
  josephine: rulesOf('runs', 1),
  lucas: rulesOf('single', 1, { columns: 13, depth: 3, acesUp: true }),
  limited: rulesOf('single', 1, { columns: 12, depth: 3 }),
  'forty-and-eight': rulesOf('single', 2, { columns: 8 }),
  'napoleons-square': rulesOf('runs', 1, { columns: 12 }),
  'busy-aces': rulesOf('single', 1, { columns: 12, depth: 1 }),
  streets: rulesOf('single', 1, { build: 'alternate' }),
  maria: rulesOf('single', 1, { columns: 9, build: 'alternate' }),
  'number-ten': rulesOf('runs', 1, { faceDown: 2, build: 'alternate' }),
  'rank-and-file': rulesOf('runs', 1, { faceDown: 3, build: 'alternate' }),
  emperor: rulesOf('single', 1, { faceDown: 3, build: 'alternate' }),
  indian: rulesOf('single', 1, { depth: 3, faceDown: 1, build: 'other-suit' }),
};

/** The rules of each other game of the family. */
export const FAMILY: Readonly<Record<FamilyName, Rules>> = Object.freeze(KIN);

function rulesOf(moves: Rules['moves'], passes: Rules['passes'], table: Partial<Variant> = {}): Rules {
  const variant = Object.freeze({ ...FORTY_THIEVES, ...table });
  return Object.freeze(sameVariant(variant, FORTY_THIEVES) ? { moves, passes } : { moves, passes, variant });
}

/** The table of rules that are known to be good. */
export function tableOf(rules: Rules): Variant {
  return rules.variant ?? FORTY_THIEVES;
}

/**
 * The table that these rules are played on: their variant, or that of Forty Thieves where they have none.
 * @throws {FortyThievesError} `bad-rules`
 */
export function variantOf(rules: RulesInput): Variant {
  return tableOf(parseRules(rules));
}

/**
 * Reads a name or a mix, or checks a {@link Rules} object.
 * @throws {FortyThievesError} `bad-rules`
 */
export function parseRules(input: RulesInput): Rules {
  if (typeof input === 'string') return readRules(input) ?? notRules(input);
  const { moves, passes, variant } = isObject(input) ? input : ({} as Partial<Rules>);
  return checked(moves, passes, variant === undefined ? undefined : checkedVariant(variant));
}

function notRules(text: string): never {
  const names = Object.keys(RULES).join(', ');
  fail('bad-rules', mustBe('The rules', `${names}, a game such as streets, or a mix such as runs:2`, text));
}

function partsOf(text: string): string[] {
  // One part more than any rules have is enough to refuse the text.
  return text.split(':', 4).map((part) => part.trim().toLowerCase());
}

function readRules(text: string): Rules | undefined {
  const parts = partsOf(text);
  if (parts.includes('')) return undefined;
  const [first, second, third] = parts;
  switch (parts.length) {
    case 1:
      return named(RULES, first) ?? gameCalled(first);
    case 2:
      return checked(first, readPasses(second));
    case 3: {
      const game = gameCalled(first);
      return game && checked(second, readPasses(third), game.variant);
    }
    default:
      return undefined;
  }
}

function named(known: Readonly<Record<string, Rules>>, name: string): Rules | undefined {
  return Object.hasOwn(known, name) ? known[name] : undefined;
}

/** A game of the family, or the classic rules on a table that is written out. */
function gameCalled(name: string): Rules | undefined {
  const variant = parseVariant(name);
  return variant ? rulesOf('single', 1, variant) : named(FAMILY, name);
}

function readPasses(text: string): number | string {
  return /^\d+$/.test(text) ? Number(text) : text;
}

function checked(moves: unknown, passes: unknown, variant?: Variant): Rules {
  const known = MOVES.find((each) => each === moves);
  if (!known) fail('bad-rules', mustBe('"moves"', `one of ${MOVES.join(', ')}`, moves));
  if (passes !== 'unlimited' && !isCount(passes)) {
    fail('bad-rules', mustBe('"passes"', `unlimited or ${WHOLE_NUMBER}`, passes));
  }
  return rulesOf(known, passes, variant);
}

/** Whether the text of some rules begins with a game of the family or a table, which save format 1 does not know. */
export function namesGame(text: string): boolean {
  return gameCalled(partsOf(text)[0]) !== undefined;
}

/**
 * Writes rules as their name, or as a mix if they have none. Equal rules give equal text.
 * @throws {FortyThievesError} `bad-rules`
 */
export function formatRules(rules: Rules): string {
  const { moves, passes, variant } = parseRules(rules);
  const mix = `${moves}:${passes}`;
  const isSameMix = (other: Rules): boolean => other.moves === moves && other.passes === passes;
  if (!variant) return nameOf(RULES, isSameMix) ?? mix;

  const isSameTable = (other: Rules): boolean => sameVariant(tableOf(other), variant);
  const name = nameOf(FAMILY, (game) => isSameTable(game) && isSameMix(game));
  if (name) return name;
  // Two games may share a table. Supermoves are single moves made in one go, so they go with that game.
  const nearest = nameOf(FAMILY, (game) => isSameTable(game) && (game.moves === 'runs') === (moves === 'runs'));
  return `${nearest ?? nameOf(FAMILY, isSameTable) ?? formatVariant(variant)}:${mix}`;
}

function nameOf(known: Readonly<Record<string, Rules>>, matches: (rules: Rules) => boolean): string | undefined {
  return Object.keys(known).find((name) => matches(known[name]));
}

export function allowsPass({ passes }: Rules, pass: number): boolean {
  return passes === 'unlimited' || pass <= passes;
}
