import { FortyThievesError, parsePosition, parseRules, type Rules, type RulesInput } from 'forty-thieves';
import { today } from './dates.js';

/** What a page can ask for. Each means the same as the attribute of that name. */
export interface NewGameOptions {
  readonly deal?: number | 'random' | 'winnable' | 'daily' | (string & {});
  readonly rules?: RulesInput;
  readonly position?: string;
}

/** A checked request for a game. A `position` wins over a `date`, and that over `deal`. */
export interface Order {
  readonly deal?: number | 'random' | 'winnable';
  readonly rules?: Rules;
  readonly position?: string;
  /** Of a daily deal. */
  readonly date?: string;
}

/** Reads a deal number as people paste it: "#1,234", " 00042 ", "１２３". Separators count only between thousands. */
export function parseDealNumber(text: string): number | undefined {
  const digits = text
    // Folding would turn a superscript into one more digit.
    .replace(/\p{No}/gu, '?')
    .normalize('NFKC')
    .replace(/\p{DI}/gu, '')
    .replace(/^\s*(deal)?\s*(#|no\.?)?/i, '')
    .trim();
  const deal = /^(\d+|\d{1,3}([,.'’ _])(\d{2,3}\2)*\d{3})$/.test(digits) ? +digits.replace(/\D/g, '') : 0;
  return deal > 0 && Number.isSafeInteger(deal) ? deal : undefined;
}

function readDeal(deal: string): Order {
  const word = deal.trim().toLowerCase();
  if (word === 'daily') return { date: today() };
  if (word === 'random' || word === 'winnable') return { deal: word };
  const number = parseDealNumber(deal);
  if (number) return { deal: number };
  throw new FortyThievesError(
    'bad-deal',
    `The deal must be random, winnable, daily or a whole number from 1 to ${2 ** 53 - 1}, not "${deal.slice(0, 40)}".`,
  );
}

export type Reject = (error: FortyThievesError, name: string) => unknown;

/** Keeps the options that are right, and hands each wrong one to `reject`. An empty one counts as left out. */
export function readOrder(options: NewGameOptions, reject: Reject): Order {
  let order: Order = {};
  function read<Name extends keyof NewGameOptions>(
    name: Name,
    parse: (value: Required<NewGameOptions>[Name]) => Order,
  ): void {
    const value = options[name] as Required<NewGameOptions>[Name];
    try {
      if (value != null && value !== '') order = { ...order, ...parse(value) };
    } catch (error) {
      reject(error as FortyThievesError, name);
    }
  }
  read('rules', (rules) => ({ rules: parseRules(rules) }));
  read('position', (position) => ({ position, rules: parsePosition(position, order.rules).rules }));
  if (!order.position) read('deal', (deal) => readDeal(`${deal}`));
  return order;
}

/** What `newGame` asks for. The page's rules hold unless others are given, and so does its wish for any random deal. */
export function readOptions(options: NewGameOptions, { rules, deal }: Order): Order | FortyThievesError {
  if (typeof options !== 'object') return new FortyThievesError('bad-options', 'The options must be an object.');
  let wrong: FortyThievesError | undefined;
  const order = readOrder({ ...options, rules: options.rules ?? rules }, (error) => (wrong ??= error));
  return wrong ?? { deal: deal === 'random' ? deal : undefined, ...order };
}
