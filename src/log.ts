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
export class Log {
  readonly dealt: Dealt;
  /** The deal and what was collected straight after it, none of which can be undone. */
  readonly opening: readonly GameEvent[];
  readonly turns: Turn[] = [];
  #standing = 0;
  #state: State;
  #events: readonly GameEvent[] | undefined;

  constructor(dealt: Dealt, autoCollect: boolean) {
    const state = evolve(undefined, dealt);
    const collected = autoCollect ? collect(state, true) : [];
    this.dealt = Object.freeze(dealt);
    this.opening = [dealt, ...collected];
    this.#state = collected.reduce(evolve, state);
  }

  get state(): State {
    return this.#state;
  }

  get standing(): number {
    return this.#standing;
  }

  /** Built on demand, so that a turn costs the same however long the game is. */
  get events(): readonly GameEvent[] {
    return (this.#events ??= Object.freeze([...this.opening, ...this.#eventsBetween(0, this.#standing)]));
  }

  apply(command: Command, autoCollect: boolean): readonly Change[] | Refusal {
    if (command.type === 'undo') return this.rewind(this.#standing - 1);
    if (command.type === 'restart') return this.rewind(0);
    if (command.type === 'redo') return this.#redo();
    return this.#play(command, autoCollect);
  }

  rewind(standing: number): Change[] | Refusal {
    if (!this.#standing) return refuse('nothing-to-undo', {}, 'There is nothing to undo.');
    const events = Object.freeze(this.#eventsBetween(standing, this.#standing));
    this.#stand(standing);
    this.#state = replay(this.events);
    return [Object.freeze({ type: 'undone', events })];
  }

  #redo(): readonly GameEvent[] | Refusal {
    const turn = this.turns.at(this.#standing);
    if (!turn) return refuse('nothing-to-redo', {}, 'There is nothing to redo.');
    this.#state = turn.events.reduce(evolve, this.#state);
    this.#stand(this.#standing + 1);
    return turn.events;
  }

  #play(play: Play, autoCollect: boolean): readonly GameEvent[] | Refusal {
    if (this.#standing >= MAX_TURNS) {
      return refuse('game-too-long', { limit: MAX_TURNS }, 'The game is too long: the limit is 100,000 turns.');
    }
    const played = decidePlay(this.#state, play);
    if (isRefusal(played)) return played;
    const state = played.reduce(evolve, this.#state);
    const collected = autoCollect ? collect(state, true) : [];
    const events = [...played, ...collected];
    this.turns.splice(this.#standing, Infinity, { play, collected: collected.length > 0, events });
    this.#state = collected.reduce(evolve, state);
    this.#stand(this.#standing + 1);
    return events;
  }

  #stand(standing: number): void {
    this.#standing = standing;
    this.#events = undefined;
  }

  #eventsBetween(start: number, end: number): GameEvent[] {
    return this.turns.slice(start, end).flatMap((turn) => turn.events);
  }
}
