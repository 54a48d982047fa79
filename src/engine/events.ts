import type { Card } from './cards.js';
import type { Rules } from './rules.js';
import type { PileId } from './state.js';

/** The first event of every game. */
export type Dealt = { readonly type: 'dealt'; readonly rules: Rules } & (
  | { readonly deal: number }
  | {
      readonly position: string;
      /** The digits of the deal that gave this position, if they are too many for `deal`. */
      readonly dealNumber?: string;
    }
);

/** Cards went from one pile to another. */
export interface Moved {
  readonly type: 'moved';
  /** Top card last. */
  readonly cards: readonly Card[];
  readonly from: PileId;
  readonly to: PileId;
  /** False if this move begins a turn, and true if the deal or an earlier event of the turn set it off. */
  readonly automatic: boolean;
  /** The face-down card that the move uncovered, and so turned up. */
  readonly revealed?: Card;
}

/** Something that happened, as plain JSON data. */
export type GameEvent =
  | Dealt
  | { readonly type: 'drew'; readonly card: Card }
  | { readonly type: 'redealt'; readonly pass: number }
  | Moved
  | { readonly type: 'won' };

/** What a listener hears: an event, or that events were taken off the log (given in the order they had there). */
export type Change = GameEvent | { readonly type: 'undone'; readonly events: readonly GameEvent[] };
