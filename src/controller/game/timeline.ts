import { loadGame, type Change, type Game, type Play, type State } from 'forty-thieves';
import { movesMade } from './in-play.js';

/** A place among the turns of a game, which it never changes. */
export interface Timeline {
  readonly game: Game;
  readonly turn: number;
  readonly turns: number;
  readonly state: State;
  /** What led here, if the last step was of one turn. */
  readonly changes: readonly Change[];
}

/** It stands at the last turn. */
export function timelineOf(game: Game): Timeline {
  const turns = game.turns.length;
  return { game, turn: turns, turns, state: game.state, changes: [] };
}

export const movesAt = ({ game }: Timeline, turn: number): number => movesMade(game, game.stateAt(turn));

/** As near to that turn as there is one. */
export function atTurn(timeline: Timeline, wanted: number): Timeline {
  const { game } = timeline;
  const turn = Math.max(0, Math.min(timeline.turns, Math.round(wanted) || 0));
  const step = turn - timeline.turn;
  if (!step) return timeline;
  const changes: readonly Change[] =
    step === 1 ? game.turns[turn - 1] : step === -1 ? [{ type: 'undone', events: game.turns[turn] }] : [];
  return { ...timeline, turn, state: game.stateAt(turn), changes: Object.freeze(changes) };
}

/** A game of its own that stands at that turn. The later turns are there to be redone. */
export function copyAt({ game, turns }: Timeline, turn: number): Game {
  const copy = loadGame(game.save());
  if (turn < turns) copy.send({ type: 'undo', count: turns - turn });
  return copy;
}

/** Another timeline, which leaves this one at that turn for other plays, and stands where the two part. */
export function branch(timeline: Timeline, turn: number, plays: readonly Play[]): Timeline {
  const game = copyAt(timeline, turn);
  // The solver's line sends up its own cards.
  game.setAutoCollect(false);
  for (const play of plays) game.send(play);
  return atTurn(timelineOf(game), turn);
}
