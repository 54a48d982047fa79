import type { Change, Play, State as Position } from 'forty-thieves';
import { movesAt } from '../game/timeline.js';
import type { Marks, OpenReview, Outlook, State } from '../state/state.js';
import {
  actionsOf,
  boundsOf,
  findingOf,
  lastChance,
  outlookOf,
  timelineShown,
  type ReviewAction,
} from '../steps/review-findings.js';

/** A review as a view needs it. While there is one, the table shows its `state` and its hand, and not the game's. */
export interface ShownReview extends Marks {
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
  readonly state: Position;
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

const LABELS = {
  'show-better': 'showBetter',
  'play-out': 'playOut',
  'back-to-played': 'backToPlayed',
  'play-from-here': 'playFromHere',
  'stop-looking': 'stopLooking',
  'look-longer': 'lookLonger',
} as const satisfies Record<ReviewAction, string>;

export function shownReview(review: OpenReview, state: State): ShownReview {
  const { words, work, findings } = state;
  const { held, targets, twin, cursor } = state.hand;
  const timeline = timelineShown(review);
  const { turn, turns, changes } = timeline;
  const chance = lastChance(review, state);
  return {
    ...{ held, targets, twin, cursor, turn, turns, changes, state: timeline.state },
    ...findingOf(review, state),
    ...boundsOf(review, state),
    title: words.reviewTitle(review.title(state)),
    timeMs: review.timeMs,
    line: review.win ? 'winning' : 'played',
    moves: movesAt(timeline, turn),
    allMoves: movesAt(timeline, turns),
    outlook: outlookOf(review, state),
    better: !review.win && turn === chance?.turn ? chance.better : undefined,
    progress: work.review && findings?.progress,
    playing: !!work.nextTurn,
    actions: actionsOf(review, state).map((kind) => ({ kind, label: words[LABELS[kind]] })),
  };
}
