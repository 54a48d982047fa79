import {
  dailyDeal,
  formatRules,
  FortyThievesError,
  loadGame,
  parsePosition,
  parseRules,
  RULES,
  type Rules,
  type RulesInput,
} from 'forty-thieves';
import { attempt, isFields } from '../../store/index.js';
import { HIGHEST_DEAL, parseDealNumber } from './deal-number.js';
import { optionsInLink, saveIn } from './links.js';
import { sameData } from './values.js';

/** Which game to deal. `deal`, `rules` and `position` mean the same as the element's attributes. */
export interface NewGameOptions {
  readonly deal?: number | 'random' | 'winnable' | 'daily' | (string & {});
  readonly rules?: RulesInput;
  readonly position?: string;
  /** An engine save, or a shared link. It wins over all the others. */
  readonly save?: string;
  /** How hard a winnable deal should be: 1 is gentle, 2 medium and 3 tough. */
  readonly grade?: 1 | 2 | 3;
}

/** Where the cards of a game come from. */
export type Start =
  | { readonly kind: 'winnable'; readonly grade?: NewGameOptions['grade'] }
  | { readonly kind: 'random' }
  /** Winnable or random, as the player has chosen. */
  | { readonly kind: 'usual' }
  | { readonly kind: 'number'; readonly deal: string }
  /** With no date, it is today's. */
  | { readonly kind: 'daily'; readonly date?: string }
  | { readonly kind: 'position'; readonly position: string }
  | { readonly kind: 'save'; readonly save: string };

/** Options that have been checked. */
export interface Request {
  readonly start: Start;
  readonly rules?: Rules;
  /** Whether it came from a link or a save. */
  readonly shared?: boolean;
}

export type Reject = (error: FortyThievesError, name: keyof NewGameOptions) => void;

function readDeal(deal: unknown): Start {
  const text = typeof deal === 'object' || typeof deal === 'symbol' ? typeof deal : `${deal}`;
  const word = text.trim().toLowerCase();
  if (word === 'random' || word === 'winnable' || word === 'daily') return { kind: word };
  if (word.startsWith('daily:')) {
    const date = word.slice('daily:'.length).trim();
    dailyDeal(date);
    return { kind: 'daily', date };
  }
  // A number with more digits than JavaScript keeps has lost its last ones already.
  const digits = typeof deal === 'number' && !Number.isSafeInteger(deal) ? undefined : parseDealNumber(text);
  if (digits) return { kind: 'number', deal: digits };
  const highest = typeof deal === 'number' ? Number.MAX_SAFE_INTEGER : HIGHEST_DEAL;
  throw new FortyThievesError(
    'bad-deal',
    `The deal must be random, winnable, daily, daily:YYYY-MM-DD or a whole number from 1 to ${highest}, not "${text.slice(0, 40)}".`,
  );
}

/** Keeps the options that are right, and hands each wrong one to `reject`. An empty one counts as left out. */
export function readRequest(options: NewGameOptions, reject: Reject, otherwise: Start = { kind: 'usual' }): Request {
  function read<Name extends keyof NewGameOptions, T>(
    name: Name,
    parse: (value: NonNullable<NewGameOptions[Name]>) => T,
  ): T | undefined {
    const value = options[name];
    try {
      return value == null || value === '' ? undefined : parse(value);
    } catch (error) {
      if (!(error instanceof FortyThievesError)) throw error;
      reject(error, name);
    }
  }

  const rules = read('rules', parseRules);
  const fromPosition = (position: string): Request => ({
    start: { kind: 'position', position },
    rules: parsePosition(position, rules).rules,
  });
  return (
    read('save', readShared) ??
    read('position', fromPosition) ?? { start: read('deal', readDeal) ?? read('grade', readGrade) ?? otherwise, rules }
  );
}

/** No rules are Standard rules, and no deal is a winnable one. */
export function sameRequest(one: Request, other: Request): boolean {
  const meaning = ({ start, rules = RULES.standard }: Request): unknown => [
    start.kind === 'usual' ? { kind: 'winnable' } : start,
    formatRules(rules),
  ];
  return sameData(meaning(one), meaning(other));
}

function readGrade(grade: unknown): Start {
  if (grade === 1 || grade === 2 || grade === 3) return { kind: 'winnable', grade };
  throw new FortyThievesError('bad-options', '"grade" must be 1, 2 or 3.');
}

function raise(error: FortyThievesError): never {
  throw error;
}

function readShared(text: string): Request {
  const { save = text, deal, rules } = (typeof text === 'string' && optionsInLink(text)) || {};
  if (deal) return { ...readRequest({ deal, rules }, raise), shared: true };
  const mailed = typeof save === 'string' ? saveIn(save) : undefined;
  const game = (mailed && attempt(() => loadGame(mailed))) || loadGame(save);
  return { start: { kind: 'save', save: game.save() }, rules: game.state.rules, shared: true };
}

/**
 * What `newGame` asks for. The page's rules hold unless others are given, and so does its wish for any random deal.
 * @throws {FortyThievesError} for the first option that is wrong
 */
export function readNewGame(options: NewGameOptions, page: Request): Request {
  const given: unknown = options;
  if (!isFields(given)) throw new FortyThievesError('bad-options', 'The options must be an object.');
  const { grade, deal } = options;
  const rules = options.rules ?? page.rules;
  const graded = grade !== undefined && deal === 'winnable';
  const otherwise = page.start.kind === 'random' ? page.start : undefined;
  return readRequest({ ...options, rules, deal: graded ? undefined : deal }, raise, otherwise);
}
