import type { Change } from 'forty-thieves';
import type { Context } from '../context.js';
import { countPlayed, countWon, type Best } from '../storage/records.js';
import { inProgress, type Round } from '../storage/rounds.js';
import type { Store } from '../storage/store.js';
import { createClock } from './clock.js';
import type { Dealer } from './dealer.js';

export interface KeeperNeeds {
  readonly context: Context;
  readonly dealer: Dealer;
  store(): Store;
  /** Whether the player has the table before them. */
  attending(): boolean;
  tick(): void;
}

/** Keeps the clock, the records and the save of the round on the table. */
export interface Keeper {
  /** Returns the bests that were set, if the changes won the game. */
  keep(round: Round, changes?: readonly Change[]): Best[] | undefined;
  /** Starts or stops the clock, as things now stand. */
  checkClock(): void;
  /** Saves the time on the clock, for a page that may be about to close. */
  saveTime(): void;
}

export function createKeeper({ context, dealer, store, attending, tick }: KeeperNeeds): Keeper {
  const clock = createClock(() => context.settings.clock, tick);
  let running = false;

  function checkClock(): void {
    const wasRunning = running;
    running = attending() && inProgress(dealer.round);
    clock.time(running ? dealer.round : undefined);
    if (wasRunning && !running) dealer.save();
  }

  return {
    keep(round, changes) {
      if (changes) countPlayed(store(), round);
      checkClock();
      const bests = changes?.at(-1)?.type === 'won' ? countWon(store(), round) : undefined;
      dealer.save(!!changes);
      return bests;
    },
    checkClock,
    saveTime() {
      checkClock();
      if (running) dealer.save();
    },
  };
}
