import type { State } from 'forty-thieves';
import type { Task } from '../search/budget.js';
import { lowestBit } from '../search/packing.js';
import { Chooser, bestAdvance, bestOf, movesOf, type Choice } from './choices.js';
import type { Appraiser } from './appraiser.js';
import { urgentMoves } from './patience.js';
import { faceFor, type Table } from './table.js';

/** A way to play without peeking. */
export interface Player {
  readonly appraiser: Appraiser;
  /** How many positions to look at between one card and the next. */
  readonly effort: number;
  /** Picks what to do before a draw. By default that is the choice with the best score. */
  readonly choose?: (choices: Choice[], chooser: Chooser) => Choice;
  /** Whether a move that can as well be made after the next draw waits for it. */
  readonly isPatient?: boolean;
  /** Called whenever the player has chosen, before the next card is seen. */
  readonly onChoice?: () => void;
  readonly givesUp?: () => boolean;
}

/** Once there is nothing to draw, one way on may be all there is, so it gets a longer look. */
const LAST_EFFORT = 4;
/** A player who has not won in this many passes gives up. */
export const MOST_PASSES = 6;

/** Plays the table of a state to its end, showing the player each card only as it turns up. Gives the passes used. */
export function* playOut(state: State, table: Table, player: Player): Task<number> {
  const { appraiser, effort, choose = bestOf, isPatient, onChoice, givesUp } = player;
  const chooser = new Chooser(table, appraiser);
  let stock = state.stock.map(faceFor);
  let passes = 1;
  table.redeals = Math.min(table.redeals, MOST_PASSES - 1);
  table.collect();

  for (;;) {
    while (table.uncovered) {
      const pile = lowestBit(table.uncovered);
      table.turnUp(pile, faceFor(state.columns[pile][table.hidden[pile] - 1]));
    }
    if (table.won || givesUp?.()) return passes;

    const { canDraw } = table;
    const choices = yield* chooser.choices(canDraw ? effort : LAST_EFFORT * effort);
    const choice = canDraw ? choose(choices, chooser) : bestAdvance(choices);
    if (!choice) return passes;
    if (isPatient && table.stock) for (const move of urgentMoves(table, movesOf(choice))) table.play(move);
    else chooser.visit(choice);
    onChoice?.();
    yield 0;

    if (table.uncovered || !table.canDraw) continue;
    if (table.stock) table.draw(stock[table.stock - 1]);
    else {
      stock = table.redeal();
      passes++;
    }
  }
}
