// Once every card has been seen there is nothing to peek at, so the solver has the first word.
import type { Face as CardFace, Rules, State } from 'forty-thieves';
import { Meter, type Task } from '../search/budget.js';
import { LOST, type Verdict } from '../search/proof.js';
import { findLine, search } from '../search/search.js';
import { TrainedAppraiser, weightsFor } from './appraiser.js';
import { playOut } from './playout.js';
import { Table, WASTE, cardFaceOf, faceAt, faceOf } from './table.js';

/** The work of a hint's search. */
export const SEEN_WORK = 16_000;
/** A player's effort, as a share of the search's work: enough to play out an open table. */
const EFFORT_PER_WORK = 1 / 160;

export function searchSeen(state: State, work = SEEN_WORK): Task<Verdict> {
  return search(state, new Meter({ work }), 1);
}

/**
 * Whether a win is found. Where the search decides nothing, the hints go on choosing, which wins many an open table, so
 * this does too. They also search again after each gain, and so now and then win where this does not.
 */
export function* winsSeen(state: State, work = SEEN_WORK): Task<boolean> {
  const verdict = yield* searchSeen(state, work);
  if (verdict) return verdict !== LOST;
  const table = new Table(state);
  const appraiser = new TrainedAppraiser(table, weightsFor(state.rules));
  yield* playOut(state, table, { appraiser, effort: Math.round(EFFORT_PER_WORK * work) });
  return table.won;
}

/** Whether a beam of this width wins a table that has no stock and no face-down card. */
export function* winsEnding(table: Table, rules: Rules, width: number): Task<boolean> {
  const cardsIn = (pile: number): CardFace[] => {
    const cards: CardFace[] = [];
    for (let card = table.tops[pile]; card; card = table.under[card]) cards.unshift(cardFaceOf(faceOf(card)));
    return cards;
  };
  const layout = {
    rules: { ...rules, passes: table.redeals + 1 },
    pass: 1,
    columns: Array.from({ length: table.columns }, (_, pile) => cardsIn(pile)),
    foundations: Array.from(table.heights, (length, index) =>
      Array.from({ length }, (_, below) => cardFaceOf(faceAt(index >> 1, below + 1))),
    ),
    stock: [],
    waste: cardsIn(WASTE),
  };
  return table.won || (yield* findLine(layout, width)) !== undefined;
}
