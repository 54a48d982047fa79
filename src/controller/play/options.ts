import type { SolverWorker, StoragePort } from '../base/ports.js';
import type { NewGameOptions } from '../game/request.js';
import type { SomeWords } from '../../text/words.js';

/** What a controller is made with. A wrong `deal`, `rules` or `position` is passed over, with a message and an `error`. */
export interface ControllerOptions extends Pick<NewGameOptions, 'deal' | 'rules' | 'position'> {
  /** Where games, records and settings are kept. With none, they last as long as the controller. */
  readonly storage?: StoragePort | null;
  /** Keeps this game's data apart from others' in the same storage. `off` stores nothing. */
  readonly storageKey?: string;
  /** Tells apart the tables of one page that ask for the same game, so that each keeps its own. 1 by default. */
  readonly seat?: number;
  /** A seat at which to look for a game in progress, if this one has none. */
  readonly formerSeat?: number;
  /** Whether safe cards go up by themselves, until the player chooses. True by default. */
  readonly autoCollect?: boolean;
  /** False allows no hint, indicator or way back, and no review until the game is over. */
  readonly assists?: boolean;
  /** True stops the clock and the player's input. */
  readonly paused?: boolean;
  /** False stops the clock, for a table that nobody can be looking at. */
  readonly attended?: boolean;
  /** A catalogue to lay over English, or several, each over the one before. */
  readonly words?: SomeWords | readonly SomeWords[];
  /** Starts a worker that calls {@link serveSolver}. With none, the solver works in short slices on this thread. */
  readonly worker?: () => SolverWorker | undefined;
  /** The time, in milliseconds since 1970. */
  readonly now?: () => number;
  /** Chance, from 0 up to 1. */
  readonly random?: () => number;
}
