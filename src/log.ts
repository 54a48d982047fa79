import type { Command, Play } from './commands.js';
import { collect, decidePlay } from './decide.js';
import type { Change, Dealt, GameEvent } from './events.js';
import { evolve, replay } from './evolve.js';
import { MAX_TURNS } from './limits.js';
import { isRefusal, refuse, type Refusal } from './refusals.js';
import type { State } from './state.js';

/** One play, with all that it set off. */
export interface Turn {
  readonly play: Play;
  /** Whether automatic collection added to the play's own events. */
  readonly collected: boolean;
  readonly events: readonly GameEvent[];
}

/** A game's one history: the deal, its turns, and how many of them stand. The rest wait to be redone. */
export interface Log {
  readonly dealt: Dealt;
  /** The deal and what was collected straight after it, none of which can be undone. */
  readonly opening: readonly GameEvent[];
  readonly turns: readonly Turn[];
  readonly state: State;
  readonly standing: number;
  readonly events: readonly GameEvent[];
  apply(command: Command, autoCollect: boolean): readonly Change[] | Refusal;
  /** Leaves this many turns standing. */
  rewind(left: number): Change[] | Refusal;
}

export function createLog(dealt: Dealt, autoCollect: boolean): Log {
  let state = evolve(undefined, Object.freeze(dealt));
  let standing = 0;
  let events: readonly GameEvent[] | undefined;
  const turns: Turn[] = [];
  const opening = [dealt, ...advance(autoCollect ? collect(state, true) : [])];

  const eventsBetween = (start: number, end: number): GameEvent[] =>
    turns.slice(start, end).flatMap((turn) => turn.events);
  // Built on demand, so that a turn costs the same however long the game is.
  const allEvents = (): readonly GameEvent[] => (events ??= Object.freeze([...opening, ...eventsBetween(0, standing)]));

  function advance(by: readonly GameEvent[]): readonly GameEvent[] {
    state = by.reduce(evolve, state);
    events = undefined;
    return by;
  }

  function rewind(left: number): Change[] | Refusal {
    if (!standing) return refuse('nothing-to-undo', {}, 'There is nothing to undo.');
    const undone = Object.freeze(eventsBetween(left, standing));
    standing = left;
    events = undefined;
    state = replay(allEvents());
    return [Object.freeze({ type: 'undone', events: undone })];
  }

  function takeTurn(play: Play, autoCollect: boolean): readonly GameEvent[] | Refusal {
    if (standing >= MAX_TURNS) {
      return refuse('game-too-long', { limit: MAX_TURNS }, 'The game is too long: the limit is 100,000 turns.');
    }
    const played = decidePlay(state, play);
    if (isRefusal(played)) return played;
    const all = [...advance(played), ...advance(autoCollect ? collect(state, true) : [])];
    turns.splice(standing++, Infinity, { play, collected: all.length > played.length, events: all });
    return all;
  }

  return {
    dealt,
    opening,
    turns,
    get state() {
      return state;
    },
    get standing() {
      return standing;
    },
    get events() {
      return allEvents();
    },
    apply(command, autoCollect) {
      if (command.type === 'undo') return rewind(standing - 1);
      if (command.type === 'restart') return rewind(0);
      if (command.type !== 'redo') return takeTurn(command, autoCollect);
      if (standing < turns.length) return advance(turns[standing++].events);
      return refuse('nothing-to-redo', {}, 'There is nothing to redo.');
    },
    rewind,
  };
}
