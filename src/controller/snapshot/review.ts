import type { Change, Play, State as Position } from 'forty-thieves';
import { isCalibrated } from 'forty-thieves/solver';
import { onScreen } from '../../text/names.js';
import { movesAt } from '../game/timeline.js';
import type { Hand, OpenReview, Outlook, State } from '../state/state.js';
import { timelineShown } from '../state/step.js';
import {
  actionsOf,
  betterAt,
  boundsOf,
  errorsOf,
  outlookOf,
  type MarkKind,
  type ReviewAction,
} from '../steps/review-findings.js';
import { answerOf } from '../steps/review-retry.js';
import { detailOf, findingOf, namedMarks, noteOf } from '../steps/review-words.js';

/** An error or a card that the graph points out. */
export interface ReviewMark {
  /** The turn to go to: before an error, or after a card. */
  readonly turn: number;
  readonly kind: MarkKind;
  readonly label: string;
  /** What it did to the chance, in words. Empty unless the review is `calibrated` and the percentage changes. */
  readonly change: string;
}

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
  /** The chance of a win after 0, 1, 2 … of the player's turns. Empty until it is known. */
  readonly chances: readonly number[];
  /** Whether the chances may be shown as percentages. If not, they only tell better from worse. */
  readonly calibrated: boolean;
  readonly marks: readonly ReviewMark[];
  /** At an error, or at the last turn with a known win, the play to make instead. */
  readonly better: Play | undefined;
  /** How good the deal was, what the player's choices cost, and what the cards did. */
  readonly finding: string;
  /** What the solver knows by peeking. */
  readonly detail: string;
  /** What there is to say of the turn that the player has stepped to, or of the play that they have tried. */
  readonly heading: string;
  readonly note: string;
  /** While the player looks for a better play on the table: whether they have found one. */
  readonly retry: 'open' | 'solved' | undefined;
  /** How far the search has got, from 0 to 1. Undefined when it has ended. */
  readonly progress: number | undefined;
  /** Whether the timeline is moving on by itself. */
  readonly playing: boolean;
  readonly actions: readonly { readonly kind: ReviewAction; readonly label: string }[];
}

const LABELS = {
  learn: 'learn',
  'show-answer': 'showAnswer',
  'next-mistake': 'nextMistake',
  'end-learning': 'backToReview',
  'undo-try': 'undo',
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
  const { played, win, retry } = review;
  const timeline = win?.timeline ?? played;
  const { turn, turns } = timeline;
  const { changes, state: position } = timelineShown(review);
  const errors = errorsOf(findings);
  const goesOn = review.hasStepped && errors.length > 1 && errors.some((error) => error.turn === turn);
  return {
    ...{ held, targets, twin, cursor, turn, turns, changes, state: position },
    ...boundsOf(review, state),
    ...noteOf(review, onScreen(state)),
    title: words.reviewTitle(review.title(state)),
    timeMs: review.timeMs,
    line: win ? 'winning' : 'played',
    moves: movesAt(timeline, turn),
    allMoves: movesAt(timeline, turns),
    outlook: outlookOf(review, state),
    chances: findings?.review?.chances.slice(0, win && win.from + 1) ?? [],
    calibrated: isCalibrated(position.rules),
    marks: win ? [] : namedMarks(review, state).map(({ turn, kind, label, change }) => ({ turn, kind, label, change })),
    better: retry ? answerOf(review) : win ? undefined : betterAt(turn, review, state),
    finding: findingOf(review, state),
    detail: detailOf(review, state),
    retry: retry && (retry.isSolved ? 'solved' : 'open'),
    progress: work.review && findings?.progress,
    playing: !!work.nextTurn,
    actions: actionsOf(review, state).map((kind) => ({
      kind,
      label: words[kind === 'show-better' && goesOn ? 'nextMistake' : LABELS[kind]],
    })),
  };
}
