import type { World } from '../base/ports.js';
import type { Timers } from '../base/timers.js';
import type { Publisher } from '../news/publisher.js';
import type { Voice } from '../news/voice.js';
import type { Solver } from '../solver/client.js';
import type { Context } from '../speech/names.js';
import type { Library } from '../storage/library.js';
import type { Wishes } from './wishes.js';

/** What every part of one controller works with. The last three change, so parts read them at each use. */
export interface Surroundings {
  readonly world: World;
  readonly timers: Timers;
  readonly publisher: Publisher;
  readonly voice: Voice;
  readonly solver: Solver;
  readonly wishes: Wishes;
  readonly library: Library;
  readonly context: Context;
  /** False where the site allows no hint, indicator or way back. */
  readonly assists: boolean;
}
