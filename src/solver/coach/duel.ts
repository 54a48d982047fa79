// Tells which of two lines is better by playing on from both, many times, with the unseen cards shuffled alike.
import type { Card, Play, State } from 'forty-thieves';
import type { Task } from '../search/budget.js';
import { scramble } from '../search/packing.js';
import { Adviser, type Care } from './adviser.js';
import { chanceOn } from './chance.js';
import { winsEnding } from './ending.js';
import { playOut, type Player } from './playout.js';
import { stateAfter } from './plays.js';
import type { Sight } from './sight.js';
import { Table, faceFor } from './table.js';

/** A hasty player tells the better line about as well as a careful one, in far less time. */
const HASTE: Care = { effort: 150, shortlist: 8 };
const ENDING_WIDTH = 48;
/**
 * A playout stops after this many draws, and takes the chance there. After fewer, the expert still sees the same false
 * difference that raised the suspicion. Further cards add more noise than truth.
 */
const HORIZON = 24;
/** It stops sooner at odds beyond these. */
const DECIDED = 6;
/** What a choice takes besides the positions that the chooser counts. */
const WORK_PER_CHOICE = 40;
const FEWEST_ROUNDS = 12;
const MOST_ROUNDS = 64;
/** A lead is clear of some figure when it is this many standard errors from it. Few rounds tell the error badly. */
const clearAfter = (rounds: number): number => 1.4 + FEWEST_ROUNDS / rounds;

/** The position with its unseen cards in an order that depends only on the seed, and on which cards they are. */
export function reshuffled({ state, knowsStock }: Sight, seed: number): State {
  const hidden = (column: number): number => state.faceDown?.[column] ?? 0;
  const unseen = state.columns
    .flatMap((cards, column) => cards.slice(0, hidden(column)))
    .concat(knowsStock ? [] : state.stock)
    .sort((one, other) => faceFor(one) - faceFor(other));
  // Steps of the golden ratio spread the first card, which matters most, evenly over one seed after another.
  let random = Math.imul(seed, 0x9e3779b1) >>> 0;
  const take = (): Card => {
    const [card] = unseen.splice(Math.floor((random / 2 ** 32) * unseen.length), 1);
    random = scramble(random + 0x7f4a7c15) >>> 0;
    return card;
  };
  const stock = knowsStock ? state.stock : state.stock.map(take).reverse();
  const columns = state.columns.map((cards, column) =>
    cards.map((card, row) => (row < hidden(column) ? take() : card)),
  );
  return Object.freeze({ ...state, stock, columns });
}

/** Makes some plays, goes on as a player who does not peek, and gives the chance that this comes to. */
function* outcomeOf(start: State, plays: readonly Play[]): Task<number> {
  const state = stateAfter(start, plays);
  const table = new Table(state);
  const adviser = new Adviser(table, state.rules);
  let odds = 0;
  let work = 0;
  const isEnding = (): boolean => !table.stock && !table.hidden.some(Boolean);
  const isFarEnough = (): boolean =>
    Math.abs(odds) > DECIDED || (table.stock > 0 && table.stock <= start.stock.length - HORIZON);
  const player: Player = {
    appraiser: adviser.appraiser,
    effort: HASTE.effort,
    // Or a move that is made too soon would seem free, since this player would make it straight away too.
    isPatient: true,
    choose(choices, chooser) {
      const best = adviser.best(choices, HASTE.shortlist, chooser);
      if (!table.redeals) odds = best.odds;
      work += WORK_PER_CHOICE;
      return best.choice;
    },
    givesUp: () => isEnding() || isFarEnough(),
  };
  yield* playOut(state, table, player);
  yield work;
  if (isFarEnough()) return yield* chanceOn(table, state.rules);
  return Number(isEnding() && (yield* winsEnding(table, state.rules, ENDING_WIDTH)));
}

/**
 * The chance that one line has over another, or 0 if that is within its standard error. It plays on until the lead is
 * clearly above or below `wanted`, or for a fixed number of rounds.
 */
export function* leadOf(sight: Sight, line: readonly Play[], rival: readonly Play[], wanted: number): Task<number> {
  let sum = 0;
  let squares = 0;
  for (let rounds = 1; ; rounds++) {
    const state = reshuffled(sight, rounds);
    const gap = (yield* outcomeOf(state, line)) - (yield* outcomeOf(state, rival));
    sum += gap;
    squares += gap * gap;
    const lead = sum / rounds;
    const error = Math.sqrt(Math.max(squares / rounds - lead * lead, 0) / rounds);
    const isClear = rounds >= FEWEST_ROUNDS && Math.abs(lead - wanted) >= clearAfter(rounds) * error;
    if (isClear || rounds === MOST_ROUNDS) return lead > error ? lead : 0;
  }
}
