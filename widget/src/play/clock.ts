import type { Round } from '../storage/rounds.js';

export interface Clock {
  /** Brings the round's time up to date, and goes on timing `round`, or stops if there is none. */
  time(round: Round | undefined): void;
}

/** `tick` is called on each whole second, for as long as `shown` says that someone can see it. */
export function createClock(shown: () => boolean, tick: () => void): Clock {
  let timed: Round | undefined;
  let since = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function time(round: Round | undefined): void {
    const now = Math.round(performance.now());
    if (timed) timed.timeMs += now - since;
    [timed, since] = [round, now];
    clearTimeout(timer);
    if (round && shown()) timer = setTimeout(() => time(round), 1000 - (round.timeMs % 1000));
    tick();
  }

  return { time };
}
