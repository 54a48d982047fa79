import type { RulesInput } from 'forty-thieves';
import type { StoragePort, WebStorage } from '../../store/index.js';
import type { SomeWords } from '../../text/words.js';
import type { NewGameOptions } from '../game/request.js';
import type { SolverWorker } from '../solver/client.js';

/** The deal and the rules of one date. */
export interface DailyGame {
  readonly deal: number | string;
  /** Standard by default. */
  readonly rules?: RulesInput;
}

/** A site's own daily deal. */
export interface Daily {
  /** Whose midnight begins a day, such as `Europe/London`. The player's own by default. */
  readonly timeZone?: string;
  /** The calendar's first day, as YYYY-MM-DD. */
  readonly first?: string;
  /** That date's game. By default it is the deal numbered YYYYMMDD, under Standard rules. */
  readonly game?: (date: string) => DailyGame | PromiseLike<DailyGame>;
}

/** What a controller is made with. A wrong one of the first six is passed over, with a message and an `error`. */
export interface ControllerOptions extends Pick<NewGameOptions, 'deal' | 'rules' | 'position'> {
  readonly daily?: Daily | null;
  /** A site's own names for sets of rules. Nothing that is stored depends on them. */
  readonly titles?: readonly { readonly rules: RulesInput; readonly title: string }[];
  /** Where games, records and settings are kept. With none, they last as long as the controller. */
  readonly storage?: StoragePort | null;
  /** Keeps a copy of a site's own storage, so that the game opens and is saved with no network. */
  readonly localCopy?: WebStorage | null;
  /** Keeps this game's data apart from others' in the same storage. `off` stores nothing. */
  readonly storageKey?: string;
  /** Tells apart the tables of one page that ask for the same game, so that each keeps its own. 1 by default. */
  readonly seat?: number;
  /** Whether safe cards go up by themselves, until the player chooses. True by default. */
  readonly autoCollect?: boolean;
  /** False allows no hint, indicator or way back, and no review until the game is over. */
  readonly assists?: boolean;
  /** False allows no undo, redo, restart or way back. */
  readonly undo?: boolean;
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
  /** Chance, from 0 up to 1, for choosing deals. */
  readonly random?: () => number;
}
