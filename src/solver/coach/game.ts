import { FortyThievesError, type Game } from 'forty-thieves';
import { checkState } from '../search/checks.js';

/** All that a hint or a review needs of a game. Advice holds with automatic collection on or off. */
export type HintedGame = Pick<Game, 'state' | 'events'> & Partial<Pick<Game, 'autoCollect'>>;

/** The game as it stands now, since it may move on while it is being worked on. */
export function checkGame(game: HintedGame): HintedGame {
  if (!Array.isArray(game?.events)) {
    throw new FortyThievesError('bad-options', 'The game must have a "state" and a list of "events".');
  }
  const { state, events } = game;
  checkState(state);
  if (events.some((event) => !event)) throw new FortyThievesError('bad-log', 'An event must be an object.');
  return { state, events };
}
