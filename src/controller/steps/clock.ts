import { inProgress } from '../game/in-play.js';
import type { State, Step, Table } from '../state/state.js';
import { after, givenTable, inOrder, setTable, stop } from '../state/step.js';
import { addTime, saveTime } from './saving.js';

const SECOND = 1000;

/** The one rule: the clock runs while a game that has been begun is before a player who can move in it. */
function runs({ game, attention }: Table, { options, closed, review }: State): boolean {
  return (
    inProgress(game) && attention === 'playing' && (options.attended ?? true) && !options.paused && !closed && !review
  );
}

/** Starts or stops the clock, as things now stand. It ends every step, so that no other has to think of it. */
export const settleClock: Step = givenTable((table, state) => {
  const isRunning = table.timedAt !== undefined;
  if (!runs(table, state)) return isRunning && inOrder(saveTime(1), setTable({ timedAt: undefined }), stop('clock'));
  if (isRunning && state.work.clock) return undefined;
  return inOrder(
    !isRunning && setTable({ timedAt: state.elapsed }),
    after('clock', SECOND - (table.game.timeMs % SECOND), addTime),
  );
});
