import type { Cancel } from '../base/timers.js';
import type { Round } from '../game/round.js';
import type { Surroundings } from './surroundings.js';

const SECOND = 1000;
/** A tick this late means that the computer slept, or the page was frozen. Nobody was playing. */
const LONGEST_GAP_MS = 30_000;

/** Adds the time that passes to one round, and publishes each whole second. */
export class Clock {
  readonly #around: Surroundings;
  #timed: Round | undefined;
  #since = 0;
  #cancelTick: Cancel | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  get running(): boolean {
    return this.#timed !== undefined;
  }

  /** Brings the time up to date, and goes on timing `round`, or stops if there is none. */
  time(round: Round | undefined): void {
    const { world, timers, publisher } = this.#around;
    const now = Math.round(world.elapsed());
    const gap = Math.max(0, now - this.#since);
    if (this.#timed) this.#timed.timeMs += gap > LONGEST_GAP_MS ? SECOND : gap;
    this.#timed = round;
    this.#since = now;
    this.#cancelTick?.();
    if (!round) return;
    this.#cancelTick = timers.later(SECOND - (round.timeMs % SECOND), () => publisher.step(() => this.time(round)));
  }
}
