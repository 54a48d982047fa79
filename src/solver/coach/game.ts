import { FortyThievesError, pilesOf, type Game } from '../../index.js';

/** All that a hint or a review needs of a game. Advice holds with automatic collection on or off. */
export type HintedGame = Pick<Game, 'state' | 'events'> & Partial<Pick<Game, 'autoCollect'>>;

/** The game as it stands now, since it may move on while it is being worked on. */
export function checkGame(game: HintedGame): HintedGame {
  if (!Array.isArray(game?.events)) {
    throw new FortyThievesError('bad-options', 'The game must have a "state" and a list of "events".');
  }
  const { state, events } = game;
  // The engine refuses what is no state.
  pilesOf(state);
  return { state, events };
}
