// What an open review knows, and says. It names only cards that the player has seen.
import { decide, type GameEvent, type Play } from 'forty-thieves';
import type { Review, Slip } from 'forty-thieves/solver';
import { describeChanges } from '../../text/announcements.js';
import { sentences, type Context } from '../../text/names.js';
import type { NamedPlay } from '../../text/topics/review.js';
import type { Words } from '../../text/words.js';
import { movesMade } from '../game/in-play.js';
import { movesAt, type Timeline } from '../game/timeline.js';
import { LONGER } from '../solver/tasks.js';
import type { OpenReview, Outlook, State } from '../state/state.js';
import { hasUndo } from '../state/step.js';

/** What one of a review's buttons does. */
export type ReviewAction =
  'show-better' | 'play-out' | 'back-to-played' | 'play-from-here' | 'stop-looking' | 'look-longer';

/** A budget of work, not of time, so that every device finds the same. */
export const FIRST_WORK = 750_000;
const MOST_WORK = FIRST_WORK * LONGER ** 3;

export const isUnsure = (slip: Slip | undefined): boolean => slip?.cause === 'luck' && !!slip.unsure;

export const timelineShown = ({ win, played }: OpenReview): Timeline => win?.timeline ?? played;

/** The turn after which the last win is known, if the player went on from there, and what they should have played. */
export function lastChance(
  { played }: OpenReview,
  { findings, work }: State,
): { turn: number; better: Play } | undefined {
  const { lastWinnable: turn, slip, line = [] } = findings?.review ?? {};
  if (work.review || turn === undefined || turn === played.turns) return undefined;
  return { turn, better: slip?.cause === 'mistake' ? slip.command : line[0] };
}

export function boundsOf(review: OpenReview, { findings }: State): Pick<Review, 'lastWinnable' | 'firstLost'> {
  const { game, turns } = timelineShown(review);
  const { lastWinnable, firstLost } = findings?.review ?? {};
  return game.state.status === 'won' ? { lastWinnable: turns, firstLost: undefined } : { lastWinnable, firstLost };
}

export function outlookOf(review: OpenReview, state: State): Outlook | undefined {
  const { turn, state: position } = timelineShown(review);
  const { lastWinnable = -1, firstLost = Infinity } = boundsOf(review, state);
  if (position.status === 'won') return undefined;
  if (turn <= lastWinnable) return 'winnable';
  return turn >= firstLost ? 'lost' : state.work.review ? 'thinking' : 'unknown';
}

export function actionsOf(review: OpenReview, state: State): ReviewAction[] {
  const { played, win } = review;
  const { review: found, workDone = 0 } = state.findings ?? {};
  // Playing on from an earlier turn would be a way back.
  const practice = timelineShown(review).state.status === 'won' || !hasUndo(state) ? [] : ['play-from-here' as const];
  if (win) return ['back-to-played', ...practice];
  if (state.work.review) return ['stop-looking', ...practice];
  const isSettled =
    played.game.state.status === 'won'
      ? found?.solverMoves !== undefined
      : found?.lastWinnable === played.turns || (workDone > 0 && found?.proven && !isUnsure(found.slip));
  return [
    ...(lastChance(review, state) ? ['show-better' as const] : []),
    ...(found?.line.length ? ['play-out' as const] : []),
    ...practice,
    ...(workDone < MOST_WORK && !isSettled ? ['look-longer' as const] : []),
  ];
}

/** One sentence, and any that explain it. */
export function findingOf(review: OpenReview, state: State): { finding: string; detail: string } {
  const { words, work } = state;
  const { played, win } = review;
  const { game } = played;
  const { review: found, workDone } = state.findings ?? {};
  if (win) return { finding: words.winningLine(movesAt(played, win.from)), detail: '' };
  if (game.state.status === 'won') {
    // The solver counts the cards that the deal sent up, which the player's count leaves out.
    const solverMoves = found?.solverMoves && found.solverMoves - game.stateAt(0).moves;
    const detail = solverMoves ? words.solverMoves(solverMoves) : work.review ? words.reviewLookingAtWin : '';
    return { finding: words.won(movesMade(game)), detail };
  }
  const turn = found?.lastWinnable;
  if (work.review) {
    return {
      finding: words.reviewLooking,
      detail: turn === undefined ? '' : words.winnableAfter(movesAt(played, turn)),
    };
  }
  if (turn === played.turns) return { finding: words.stillWinnable, detail: '' };
  const chance = lastChance(review, state);
  if (!found || !chance)
    return { finding: workDone ? words.neverWinnable(!!found?.proven) : words.stoppedEarly, detail: '' };

  const { proven, slip } = found;
  const result = decide(game.stateAt(chance.turn), chance.better);
  return {
    finding: words.slipped(movesAt(played, chance.turn) + 1, proven),
    detail: sentences(
      words.youPlayed(nameOf(game.turns[chance.turn][0])),
      slip?.cause === 'luck' && (slip.unsure ? words.perhapsBadLuck : words.badLuck),
      slip?.cause === 'mistake' && words.mistake(proven),
      result.ok && (slip?.cause === 'mistake' ? words.betterPlay : words.winningPlay)(nameOf(result.events[0])),
    ),
  };
}

function nameOf(event: GameEvent): NamedPlay {
  if (event.type !== 'moved') return event.type === 'redealt' ? 'redeal' : 'draw';
  const { cards, from, to } = event;
  return { card: cards[0], above: cards.length - 1, from, to };
}

/** A step forward is told as the move was. Any other begins with where it has come to. */
export function describeStep(context: Context, timeline: Timeline): string {
  const { words } = context;
  const { turn, state, changes } = timeline;
  const isForward = changes.length > 0 && changes[0].type !== 'undone';
  return sentences(
    isForward ? words.moveNumber(movesAt(timeline, turn - 1) + 1) : describePlace(words, timeline),
    changes.length > 0 && describeChanges(context, state, changes),
  );
}

export const describePlace = (words: Words, timeline: Timeline): string =>
  words.afterMoves(movesAt(timeline, timeline.turn), movesAt(timeline, timeline.turns));
