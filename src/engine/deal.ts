import { ACE, CARDS, SUITS, type Card } from './cards.js';
import { fail, mustBe, WHOLE_NUMBER } from './errors.js';
import { isCount } from './limits.js';
import { pickerFor } from './random.js';
import { tableOf, type Rules } from './rules.js';
import { FOUNDATIONS, laidOut, type Pile, type State } from './state.js';

/** The generator is seeded with at most three words of 32 bits. */
const LAST_DEAL = 2n ** 96n - 1n;
const MAX_DIGITS = String(LAST_DEAL).length;

/** A deal's number in its one form: a number where JavaScript's are exact, and otherwise its digits. */
export function checkedDeal(deal: unknown): number | string {
  if (isCount(deal)) return deal;
  if (typeof deal !== 'string') {
    const expected = `${WHOLE_NUMBER} to ${Number.MAX_SAFE_INTEGER}, or the digits of one as text`;
    fail('bad-deal', mustBe('The deal', expected, deal));
  }
  const digits = deal.replace(/^0+/, '');
  if (digits.length > MAX_DIGITS || !/^\d+$/.test(digits) || BigInt(digits) > LAST_DEAL) {
    fail('bad-deal', mustBe('The deal', `${WHOLE_NUMBER} to ${LAST_DEAL}`, deal));
  }
  return isCount(Number(digits)) ? Number(digits) : digits;
}

export function dealCards(deal: number | string, rules: Rules): State {
  const { columns, depth, faceDown, acesUp } = tableOf(rules);
  const cards = shuffled(BigInt(checkedDeal(deal)));
  const stock = acesUp ? cards.filter((card) => card.rank !== ACE) : cards;
  const rows = stock.splice(-depth * columns).reverse();
  return laidOut({
    rules,
    columns: Array.from({ length: columns }, (_, column) => rows.filter((_, place) => place % columns === column)),
    faceDown: Array.from({ length: columns }, () => faceDown),
    foundations: acesUp ? acesBySuit() : FOUNDATIONS.map(() => []),
    stock,
    waste: [],
    pass: 1,
  });
}

function shuffled(deal: bigint): Card[] {
  const pick = pickerFor(deal);
  const cards = [...CARDS];
  for (let index = cards.length - 1; index > 0; index--) {
    const other = pick(index + 1);
    [cards[index], cards[other]] = [cards[other], cards[index]];
  }
  return cards;
}

function acesBySuit(): Pile[] {
  return SUITS.flatMap((suit) => CARDS.filter((card) => card.rank === ACE && card.suit === suit)).map((ace) => [ace]);
}

/** Nine digits at most, so that a player can pass the number on. */
export function randomDeal(): number {
  return 1 + Math.floor(Math.random() * 999_999_999);
}

/**
 * The number of a date's daily deal, which is played under Standard rules: `'2026-12-25'` gives 20261225.
 * @throws {FortyThievesError} `bad-date`
 */
export function dailyDeal(date: string): number {
  if (!isRealDay(date)) fail('bad-date', mustBe('The date', 'a real day, written as YYYY-MM-DD', date));
  return Number(date.replaceAll('-', ''));
}

function isRealDay(date: unknown): boolean {
  if (typeof date !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(date)) return false;
  // Date rolls 30 February over into March, so a real day is one that reads back the same.
  return new Date(date).toJSON()?.slice(0, 10) === date;
}
