import { createGame, formatPosition, parsePosition, type Play, type State } from 'forty-thieves';
import { solve } from 'forty-thieves/solver';
import { position } from '../../test/support/whole-position.js';

export { position };

export const tableWith = (piles: Record<string, string>, rest?: string): State => parsePosition(position(piles, rest));

/** A way to win deal 24. A budget of work, unlike one of time, gives the same line on every machine. */
export function winningLine(): readonly Play[] {
  const solution = solve(createGame({ deal: 24 }).state, { work: 5_000_000 });
  if (solution.status !== 'winnable') throw new Error('The solver did not win deal 24.');
  return solution.line;
}

/** Deal 24, some way along its winning line. A negative number counts back from the win. */
export function midGame(turns: number): string {
  const game = createGame({ deal: 24 });
  winningLine().slice(0, turns).forEach(game.send);
  return formatPosition(game.state);
}
