// What an open review knows, and what can be done in it.
import type { Play } from 'forty-thieves';
import type { Fault, Review, Turn, Verdict } from 'forty-thieves/solver';
import { LONGER } from '../solver/tasks.js';
import type { Findings, OpenReview, Outlook, State } from '../state/state.js';
import { hasUndo, timelineShown } from '../state/step.js';

/** What one of a review's buttons does. */
export type ReviewAction =
  | 'learn'
  | 'show-answer'
  | 'next-mistake'
  | 'end-learning'
  | 'undo-try'
  | 'show-better'
  | 'play-out'
  | 'back-to-played'
  | 'play-from-here'
  | 'stop-looking'
  | 'look-longer';

/** An error of some size, or the card that added most to the chance, or the one that took most. */
export type MarkKind = Verdict | 'lucky' | 'unlucky';

/** A turn, and its place in the game. */
export type Numbered = Turn & { readonly turn: number };
export type Misplay = Numbered & Fault;

export interface Mark {
  readonly turn: number;
  readonly kind: MarkKind;
  readonly of: Numbered;
}

/** A budget of work, not of time, so that every device finds the same. */
export const FIRST_WORK = 500_000;
const MOST_WORK = FIRST_WORK * LONGER ** 3;
/** Less luck than this is not worth a word. */
export const LEAST_LUCK = 0.025;

const turnsOf = (findings: Findings | undefined): Numbered[] =>
  findings?.review?.turns.map((each, turn) => ({ ...each, turn })) ?? [];

const totalCost = (turns: readonly Turn[]): number => turns.reduce((sum, { cost }) => sum + cost, 0);

export const errorsOf = (findings: Findings | undefined): Misplay[] =>
  turnsOf(findings).filter((turn): turn is Misplay => !!turn.verdict);

export const worstError = (findings: Findings | undefined): Misplay | undefined =>
  errorsOf(findings).sort((one, other) => other.cost - one.cost)[0];

/** The errors to try again. Inaccuracies are left out unless there is nothing worse. */
export function lessonsOf(findings: Findings | undefined): Misplay[] {
  const errors = errorsOf(findings);
  const serious = errors.filter(({ verdict }) => verdict !== 'inaccuracy');
  return serious.length ? serious : errors;
}

/** The chance that a game's choices gave away. A later good find does not make up for an error that was named. */
export const costOf = (findings: Findings | undefined): number | undefined =>
  findings?.isJudged ? Math.max(totalCost(turnsOf(findings)), totalCost(errorsOf(findings)), 0) : undefined;

/** An error is marked at the position that it was made in, and a card at the one that shows it. */
export function marksOf(findings: Findings | undefined): Mark[] {
  // The coach misjudged a draw whose cost is below 0. On the graph, all of that step is the card's.
  const byLuck = turnsOf(findings)
    .map((turn) => (turn.luck && turn.cost < 0 ? { ...turn, cost: 0, luck: turn.luck - turn.cost } : turn))
    .sort((one, other) => one.luck - other.luck);
  const luck = [byLuck.find(({ luck }) => luck <= -LEAST_LUCK), byLuck.findLast(({ luck }) => luck >= LEAST_LUCK)];
  return [
    ...luck.flatMap((of) =>
      of ? { turn: of.turn + 1, kind: of.luck > 0 ? ('lucky' as const) : ('unlucky' as const), of } : [],
    ),
    ...errorsOf(findings).map((of) => ({ turn: of.turn, kind: of.verdict, of })),
  ].sort((one, other) => one.turn - other.turn);
}

/** The last turn with a known win, if the player went on from there. A search that is cut short does not know it. */
export function lastChance({ played }: OpenReview, { findings, work }: State): number | undefined {
  const { lastWinnable, proven } = findings?.review ?? {};
  const isKnown = proven || (!work.review && findings?.workDone);
  return isKnown && lastWinnable !== played.turns ? lastWinnable : undefined;
}

/** What should have been played at a turn: by the cards in sight if they showed it, and else by peeking. */
export function betterAt(turn: number, review: OpenReview, state: State): Play | undefined {
  const found = state.findings?.review;
  return found?.turns[turn]?.better?.[0] ?? (turn === lastChance(review, state) ? found?.line[0] : undefined);
}

/** The solver's win: from the deal for a game that was won, and else from as late as it can be had. */
export function winOf({ findings }: State): { from: number; plays: readonly Play[] } {
  const { solverLine, lastWinnable = 0, line = [] } = findings?.review ?? {};
  return solverLine ? { from: 0, plays: solverLine } : { from: lastWinnable, plays: line };
}

export function boundsOf({ win, played }: OpenReview, { findings }: State): Pick<Review, 'lastWinnable' | 'firstLost'> {
  const { game, turns } = win?.timeline ?? played;
  const { lastWinnable, firstLost } = findings?.review ?? {};
  return game.state.status === 'won' ? { lastWinnable: turns, firstLost: undefined } : { lastWinnable, firstLost };
}

export function outlookOf(review: OpenReview, state: State): Outlook | undefined {
  const { turn, state: position } = review.win?.timeline ?? review.played;
  const { lastWinnable = -1, firstLost = Infinity } = boundsOf(review, state);
  if (position.status === 'won') return undefined;
  if (turn <= lastWinnable) return 'winnable';
  return turn >= firstLost ? 'lost' : state.work.review ? 'thinking' : 'unknown';
}

/** The one that matters most comes first. */
export function actionsOf(review: OpenReview, state: State): ReviewAction[] {
  const { played, win, retry } = review;
  const { findings } = state;
  const { review: found, workDone = 0, isJudged } = findings ?? {};
  const lessons = lessonsOf(findings);
  const canPlayOn = hasUndo(state) && timelineShown(review).state.status !== 'won';
  const isSettled =
    played.game.state.status === 'won' ? found?.solverLine : found?.lastWinnable === played.turns || found?.proven;
  const isLooking = !!state.work.review;
  const offered: Partial<Record<ReviewAction, unknown>> = retry
    ? {
        'show-answer': !retry.isSolved && !retry.showsAnswer,
        'next-mistake': lessons.some(({ turn }) => turn > played.turn),
        'end-learning': true,
        // A play that is still being judged may be taken back by itself.
        'undo-try': !retry.isSolved && retry.plays.length > (state.work.retry ? 1 : 0),
      }
    : win
      ? { 'back-to-played': true, 'play-from-here': canPlayOn }
      : {
          learn: lessons.length && (isJudged || !isLooking),
          'show-better': lessons.length || lastChance(review, state) !== undefined,
          'play-from-here': canPlayOn,
          'play-out': !isLooking && winOf(state).plays.length,
          'stop-looking': isLooking,
          'look-longer': !isLooking && workDone < MOST_WORK && !(isSettled && isJudged),
        };
  return (Object.keys(offered) as ReviewAction[]).filter((action) => offered[action]);
}
