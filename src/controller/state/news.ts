import type { Change, Command, FortyThievesError, Game, Refusal, Rules, State } from 'forty-thieves';
import type { Hint } from 'forty-thieves/solver';

/** What can happen, with its details. The element passes each on as an event whose name begins with `game`. */
export interface Happenings {
  /** A game is on the table. `date` is that of a daily deal. `resumed` is false if it is newly dealt. */
  start: { game: Game; id: string; date: string | undefined; resumed: boolean };
  /** The first move of a game was made. */
  firstmove: { id: string; date: string | undefined };
  /** A command was accepted. */
  change: { changes: Change[]; state: State };
  /** A command was refused. */
  refusal: { command: Command; refusal: Refusal };
  /** The last card went up. `deal` is undefined for a position, and for a number that is too long to be one. */
  win: {
    id: string;
    deal: number | undefined;
    date: string | undefined;
    rules: Rules;
    /** As on the screen. */
    moves: number;
    timeMs: number;
    hints: number;
    undos: number;
    /** True if the game counts for no record. */
    practice?: true;
  };
  /** A game was won for the first time, or was given up. */
  end: { id: string; won: boolean };
  /** The player was given a hint. */
  hint: { hint: Hint };
  /** An option was wrong, or a site's daily deal could not be had. */
  error: { error: FortyThievesError };
}

/** One thing that happened. */
export type Happening = { [Type in keyof Happenings]: { type: Type; detail: Happenings[Type] } }[keyof Happenings];

/** What a listener hears after each step: why the snapshot changed, and what to say about it. */
export interface News {
  /** In order. It is empty if, for instance, only the clock has moved on. */
  readonly happenings: readonly Happening[];
  /** The words for a screen reader, or ''. */
  readonly speech: string;
  /** Whether the speech only adds to what was last said, and so should not cut that short. */
  readonly aside: boolean;
}
