// Once every card has been seen there is nothing to peek at, so the solver takes over from the player.
import type { Face as CardFace, Rules, State } from 'forty-thieves';
import { Meter, type Task } from '../search/budget.js';
import type { Verdict } from '../search/proof.js';
import { findLine, search } from '../search/search.js';
import { WASTE, cardFaceOf, faceAt, faceOf, type Table } from './table.js';

/** The work of a hint's search. */
export const SEEN_WORK = 16_000;

export function searchSeen(state: State, work = SEEN_WORK): Task<Verdict> {
  return search(state, new Meter({ work }), 1);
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
