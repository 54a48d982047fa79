import { CARDS } from './cards.js';
import { fail, mustBe, WHOLE_NUMBER } from './errors.js';
import { isCount } from './limits.js';
import { pickerFor } from './random.js';
import type { Rules } from './rules.js';
import { COLUMNS, FOUNDATIONS, laidOut, type State } from './state.js';

const ROWS = [0, 1, 2, 3];

export function dealCards(deal: number, rules: Rules): State {
  if (!isCount(deal)) fail('bad-deal', mustBe('The deal', `${WHOLE_NUMBER} to ${2 ** 53 - 1}`, deal));
  const pick = pickerFor(deal);
  const stock = [...CARDS];
  for (let index = stock.length - 1; index > 0; index--) {
    const other = pick(index + 1);
    [stock[index], stock[other]] = [stock[other], stock[index]];
  }
  const dealt = stock.splice(-ROWS.length * COLUMNS.length).reverse();
  const columns = COLUMNS.map((_, column) => ROWS.map((row) => dealt[row * COLUMNS.length + column]));
  return laidOut({ rules, columns, foundations: FOUNDATIONS.map(() => []), stock, waste: [], pass: 1 });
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
  // Date rolls 30 February over into March, so a real day is one that reads back the same.
  if (typeof date !== 'string' || !/^\d{4}-/.test(date) || new Date(date).toJSON()?.slice(0, 10) !== date) {
    fail('bad-date', mustBe('The date', 'a real YYYY-MM-DD', date));
  }
  return +date.replace(/-/g, '');
}
