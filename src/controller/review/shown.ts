import type { Change, Play, State } from 'forty-thieves';
import type { Outlook } from '../play/outlooks.js';
import type { Hand } from '../play/selection.js';

/** What one of a review's buttons does. */
export type ReviewAction =
  'show-better' | 'play-out' | 'back-to-played' | 'play-from-here' | 'stop-looking' | 'look-longer';

/** A review as a view needs it. While there is one, the table shows its `state` and its hand, and not the game's. */
export interface ShownReview extends Hand {
  /** Which game this is, in words. */
  readonly title: string;
  /** The time that the game took. */
  readonly timeMs: number;
  /** Whether the timeline holds the player's own turns, or those up to the last chance and then the solver's win. */
  readonly line: 'played' | 'winning';
  /** Where the timeline stands, from 0 to `turns`. A turn is a play, with any cards that went up after it. */
  readonly turn: number;
  readonly turns: number;
  /** The cards after that turn. */
  readonly state: State;
  /** How they came from the position that was on show before, if that is one turn away. */
  readonly changes: readonly Change[];
  /** The moves up to that turn, and in the whole line. They are counted as the snapshot's `moves` are. */
  readonly moves: number;
  readonly allMoves: number;
  /** What is known of the position on show. Undefined if it is won. */
  readonly outlook: Outlook | undefined;
  /** The last turn after which a win is known, and the first after which there is proven to be none. */
  readonly lastWinnable: number | undefined;
  readonly firstLost: number | undefined;
  /** At the turn where the win slipped away, the play that would have kept it. */
  readonly better: Play | undefined;
  /** What has been found: one sentence, and any that explain it. */
  readonly finding: string;
  readonly detail: string;
  /** How far the search has got, from 0 to 1. Undefined when it has ended. */
  readonly progress: number | undefined;
  /** Whether the timeline is moving on by itself. */
  readonly playing: boolean;
  readonly actions: readonly { readonly kind: ReviewAction; readonly label: string }[];
}
