import { decide, evolve, type Pile, type Play, type State } from 'forty-thieves';
import { moveOf, sourcesOf } from '../../text/piles.js';

const descends = (column: Pile): boolean =>
  column.every((card, index) => !index || card.rank <= column[index - 1].rank);

/**
 * The plays that end a game in which nothing is left to decide: every card has been seen, and sending up whatever can go
 * up, and drawing otherwise, wins.
 */
export function finishingLine(start: State): Play[] | undefined {
  const unseen = (start.pass === 1 && start.stock.length > 0) || start.faceDown?.some(Boolean);
  // While a column is out of order and there are cards to draw, the order of play still matters.
  if (unseen || start.status === 'won' || (start.stock.length && !start.columns.every(descends))) return undefined;

  const line: Play[] = [];
  let state = start;
  let idleDraws = 0;
  while (state.status !== 'won') {
    const up = sourcesOf(state)
      .map((from) => moveOf({ from }, 'foundation'))
      .find((move) => decide(state, move).ok);
    const play: Play = up ?? { type: 'draw' };
    const result = decide(state, play);
    idleDraws = up ? 0 : idleDraws + 1;
    if (!result.ok || idleDraws > state.stock.length + state.waste.length + 1) return undefined;
    line.push(play);
    state = result.events.reduce(evolve, state);
  }
  return line;
}
