import type { Command, Play } from './commands.js';
import { collectAutomatically, decidePlay } from './decide.js';
import { counted } from './errors.js';
import type { Change, Dealt, GameEvent } from './events.js';
import { afterEvent, stateDealt } from './evolve.js';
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

/** A state is kept once in this many turns, so that going back replays few of them and a long game stays small. */
const CHECKPOINT_EVERY = 16;

/** A game's one history: the deal, its turns, and how many of them stand. The rest wait to be redone. */
export class Log {
  readonly dealt: Dealt;
  /** What was collected straight after the deal, which cannot be undone. */
  readonly collectedAtDeal: readonly GameEvent[];
  readonly #turns: Turn[] = [];
  readonly #checkpoints: State[];
  #standing = 0;
  #state: State;
  // Both are built when they are asked for, so that a turn costs the same however long the game is.
  #events?: readonly GameEvent[];
  #standingTurns?: readonly (readonly GameEvent[])[];

  constructor(dealt: Dealt, autoCollect: boolean) {
    const state = stateDealt(dealt);
    this.dealt = Object.freeze(dealt);
    this.collectedAtDeal = autoCollect ? collectAutomatically(state) : [];
    this.#state = this.collectedAtDeal.reduce(afterEvent, state);
    this.#checkpoints = [this.#state];
  }

  get state(): State {
    return this.#state;
  }

  /** Every turn, the undone ones too. */
  get turns(): readonly Turn[] {
    return this.#turns;
  }

  get standing(): number {
    return this.#standing;
  }

  get undone(): number {
    return this.#turns.length - this.#standing;
  }

  get standingTurns(): readonly (readonly GameEvent[])[] {
    return (this.#standingTurns ??= Object.freeze(this.#turns.slice(0, this.#standing).map((turn) => turn.events)));
  }

  get events(): readonly GameEvent[] {
    this.#events ??= Object.freeze([this.dealt, ...this.collectedAtDeal, ...this.#eventsBetween(0, this.#standing)]);
    return this.#events;
  }

  stateAt(turn: number): State {
    if (turn === this.#standing) return this.#state;
    const checkpoint = Math.floor(turn / CHECKPOINT_EVERY);
    return this.#eventsBetween(checkpoint * CHECKPOINT_EVERY, turn).reduce(afterEvent, this.#checkpoints[checkpoint]);
  }

  apply(command: Command, autoCollect: boolean): readonly Change[] | Refusal {
    switch (command.type) {
      case 'undo':
        return this.undo(command.count ?? 1);
      case 'restart':
        return this.undo(this.#standing);
      case 'redo':
        return this.#redo(command.count ?? 1);
      default:
        return this.#play(command, autoCollect);
    }
  }

  undo(count: number): Change[] | Refusal {
    const available = this.#standing;
    if (!available) return refuse('nothing-to-undo', {}, 'There is nothing to undo.');
    if (count > available) {
      return refuse('nothing-to-undo', { count, available }, `Only ${counted(available, 'turn')} can be undone.`);
    }
    const left = available - count;
    const events = Object.freeze(this.#eventsBetween(left, available));
    this.#standAt(left, this.stateAt(left));
    return [Object.freeze({ type: 'undone', events })];
  }

  #redo(count: number): GameEvent[] | Refusal {
    const available = this.undone;
    if (!available) return refuse('nothing-to-redo', {}, 'There is nothing to redo.');
    if (count > available) {
      return refuse('nothing-to-redo', { count, available }, `Only ${counted(available, 'turn')} can be redone.`);
    }
    const end = this.#standing + count;
    const events = this.#eventsBetween(this.#standing, end);
    this.#standAt(end, this.stateAt(end));
    return events;
  }

  #play(play: Play, autoCollect: boolean): readonly GameEvent[] | Refusal {
    if (this.#standing >= MAX_TURNS) {
      return refuse('game-too-long', { limit: MAX_TURNS }, 'The game is too long: the limit is 100,000 turns.');
    }
    const played = decidePlay(this.#state, play);
    if (isRefusal(played)) return played;
    const afterPlay = played.reduce(afterEvent, this.#state);
    const collected = autoCollect ? collectAutomatically(afterPlay) : [];
    const events = Object.freeze([...played, ...collected]);

    this.#forgetUndone();
    this.#turns.push({ play, collected: collected.length > 0, events });
    this.#standAt(this.#turns.length, collected.reduce(afterEvent, afterPlay));
    if (this.#standing % CHECKPOINT_EVERY === 0) this.#checkpoints.push(this.#state);
    return events;
  }

  #forgetUndone(): void {
    this.#turns.length = this.#standing;
    this.#checkpoints.length = Math.floor(this.#standing / CHECKPOINT_EVERY) + 1;
  }

  #standAt(turn: number, state: State): void {
    this.#standing = turn;
    this.#state = state;
    this.#events = undefined;
    this.#standingTurns = undefined;
  }

  #eventsBetween(start: number, end: number): GameEvent[] {
    return this.#turns.slice(start, end).flatMap((turn) => turn.events);
  }
}
