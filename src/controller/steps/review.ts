// An open review: the solver's search through the game, and where the player stands in it.
import type { Review } from 'forty-thieves/solver';
import { sentences } from '../../text/names.js';
import { movesMade } from '../game/in-play.js';
import { atTurn, branch, copyAt } from '../game/timeline.js';
import { LONGER } from '../solver/tasks.js';
import type { Findings, OpenReview, State, Step } from '../state/state.js';
import { after, given, givenReview, inOrder, set, setReview, solve, stop, timelineShown } from '../state/step.js';
import { emptyHand } from './hand.js';
import { clearMessage, say, speak, speakAside } from './messages.js';
import { learnPlan, noteVerdict } from './outlook.js';
import { resultOf } from './past-games.js';
import {
  actionsOf,
  betterAt,
  costOf,
  errorsOf,
  FIRST_WORK,
  lastChance,
  outlookOf,
  winOf,
  worstError,
  type ReviewAction,
} from './review-findings.js';
import { retryFrom, showAnswer, undoTry } from './review-retry.js';
import { describePlace, describeStep, detailOf, findingOf, noteOf } from './review-words.js';
import { store } from './saving.js';
import { practise } from './table.js';

/** The time for each turn that is played through. The solver's win has a turn for every card that goes up. */
const PACE_MS = { played: 700, winning: 400 };
/** The share of its progress by which the solver has judged every turn. */
const JUDGED = 0.5;

const setFindings = (change: Partial<Findings>): Step =>
  given(({ findings }) => findings && set({ findings: { ...findings, ...change } }));

const tell = (how: typeof say, ...parts: readonly (typeof findingOf)[]): Step =>
  givenReview((review, state) => how(() => sentences(...parts.map((part) => part(review, state)))));

/** The eye finds this button at once, and the ear has to be told of it. */
const offerLessons: typeof findingOf = (review, state) =>
  actionsOf(review, state).includes('learn') ? state.words.offer(state.words.learn) : '';

const stand = (turn: number): Step =>
  givenReview(({ win, played }) =>
    inOrder(
      stop('retry'),
      setReview({ retry: undefined }),
      setReview(win ? { win: { ...win, timeline: atTurn(win.timeline, turn) } } : { played: atTurn(played, turn) }),
      emptyHand,
    ),
  );

const turningPoint = (review: OpenReview, state: State): number | undefined =>
  worstError(state.findings)?.turn ?? lastChance(review, state);

const standAtFinding: Step = givenReview((review, state) => {
  const turn = turningPoint(review, state);
  return !review.hasStepped && turn !== undefined && stand(turn);
});

/** The records show what each finished game's choices cost. */
const keepCost: Step = givenReview(({ id, played }, { saved, findings }) => {
  const [result, cost] = [resultOf(saved, id), costOf(findings)];
  // Another line of this game may be the one that ended.
  const isSameGame = result?.moves === movesMade(played.game);
  return isSameGame && cost !== undefined && result.cost === undefined && store({ ...result, cost });
});

export const beginReview: Step = givenReview(({ played, title }, { findings }) => {
  const save = played.game.save();
  const isKnown = findings?.save === save;
  return inOrder(
    !isKnown && set({ findings: { save, workDone: 0, progress: 0 } }),
    say((context) => context.words.reviewOpened(title(context))),
    !(isKnown && findings.workDone) && look,
    keepCost,
    standAtFinding,
    tell(speak, findingOf, offerLessons, detailOf),
  );
});

/** A plan carries the wins from one search to the next, but not the proofs or the verdicts, so they are kept here. */
function merged({ review: before, isJudged }: Findings, next: Review): Review {
  const proofs = [before?.firstLost, next.firstLost].filter((turn) => turn !== undefined);
  const firstLost = proofs.length ? Math.min(...proofs) : undefined;
  const { turns } = (isJudged && before) || next;
  return { ...next, turns, firstLost, proven: firstLost === (next.lastWinnable ?? -1) + 1 };
}

/** What a review finds of the game on the table serves its hints too. */
const takeIn = (next: Review | undefined, progress: number): Step =>
  givenReview(({ isOnTable, played }, { findings }) => {
    if (!findings || !next) return undefined;
    const review = merged(findings, next);
    return inOrder(
      setFindings({ review, progress }),
      isOnTable && learnPlan(review.plan),
      isOnTable && review.firstLost !== undefined && noteVerdict(played.game.state, 'lost'),
      !findings.isJudged &&
        progress >= JUDGED &&
        inOrder(setFindings({ isJudged: true }), keepCost, standAtFinding, tell(speakAside, findingOf, offerLessons)),
    );
  });

/** Each look is longer than the last that ended. */
const look: Step = givenReview(({ isOnTable }, { findings, table }) => {
  if (!findings) return undefined;
  const work = findings.workDone * LONGER || FIRST_WORK;
  const options = { work, plan: findings.review?.plan ?? (isOnTable ? table?.game.plan : undefined) };
  // A player who is bettering a mistake is not interrupted.
  const tellEnd = givenReview(({ retry }) => !retry && tell(speakAside, detailOf));
  return inOrder(
    setFindings({ progress: 0 }),
    solve(
      'review',
      { kind: 'review', save: findings.save, options },
      (review) => inOrder(setFindings({ workDone: work }), takeIn(review, 1), standAtFinding, tellEnd),
      ({ review, done }) => takeIn(review, done),
    ),
  );
});

export const goToTurn = (turn: number, saysPlace = true): Step =>
  givenReview((before, earlier) =>
    inOrder(
      stop('nextTurn'),
      setReview({ hasStepped: true }),
      stand(turn),
      givenReview((review, state) => {
        const timeline = timelineShown(review);
        const outlook = outlookOf(review, state);
        const hasMoved = timeline.turn !== (before.win?.timeline ?? before.played).turn;
        const isNews = (outlook === 'winnable' || outlook === 'lost') && outlook !== outlookOf(before, earlier);
        return say((context) =>
          sentences(
            before.retry && context.words.asSentence(context.words.backToReview),
            saysPlace && describePlace(context.words, timeline, hasMoved),
            hasMoved && describeStep(context, timeline),
            hasMoved && timeline.state.status === 'won' && context.words.endOfWin,
            isNews && context.words.asSentence(context.words.outlook[outlook]),
            ...Object.values(noteOf(review, state)),
          ),
        );
      }),
    ),
  );

const awaitNextTurn: Step = givenReview(({ win }) => after('nextTurn', PACE_MS[win ? 'winning' : 'played'], nextTurn));

const nextTurn: Step = givenReview((review, state) => {
  const { turn, turns } = timelineShown(review);
  // It stops where there was a better play, which is what the player has come to see.
  const stops = turn + 1 >= turns || (!review.win && betterAt(turn + 1, review, state));
  return stops ? goToTurn(turn + 1) : inOrder(stand(turn + 1), awaitNextTurn);
});

/** Moves on turn by turn, from the start if it is at the end. Single turns are not spoken, as they come too fast. */
export const playThrough: Step = givenReview((review) => {
  const { turn, turns } = review.win?.timeline ?? review.played;
  return inOrder(
    setReview({ hasStepped: true }),
    stand(turn === turns ? (review.win?.from ?? 0) : turn),
    clearMessage,
    awaitNextTurn,
  );
});

/** Stops playing through, and says where. */
export const pausePlaying: Step = givenReview(
  (review, { work }) =>
    work.nextTurn &&
    inOrder(
      stop('nextTurn'),
      say(({ words }) => describePlace(words, timelineShown(review))),
    ),
);

/** The turning point comes first, and then each other error in its order. */
function nextBetter(review: OpenReview, state: State): number {
  const { turn } = review.played;
  const errors = errorsOf(state.findings).map((error) => error.turn);
  const next =
    review.hasStepped && errors.includes(turn) ? (errors.find((each) => each > turn) ?? errors[0]) : undefined;
  return next ?? turningPoint(review, state) ?? turn;
}

function stepOf(action: ReviewAction, review: OpenReview, state: State): Step {
  const { played, date } = review;
  switch (action) {
    case 'learn':
      return retryFrom(0);
    case 'show-answer':
      return showAnswer;
    case 'undo-try':
      return undoTry;
    case 'next-mistake':
      return retryFrom(played.turn + 1);
    case 'show-better':
      return goToTurn(nextBetter(review, state));
    case 'end-learning':
    case 'back-to-played':
      return inOrder(
        setReview({ win: undefined, hasStepped: false }),
        stand(played.turn),
        standAtFinding,
        say(({ words }) => words.asSentence(review.win ? words.backToPlayed : words.backToReview)),
        tell(speak, findingOf),
      );
    case 'play-out': {
      const { from, plays } = winOf(state);
      return inOrder(
        setReview({ win: { timeline: branch(played, from, plays), from } }),
        playThrough,
        tell(say, findingOf),
      );
    }
    case 'play-from-here': {
      const timeline = timelineShown(review);
      return practise(copyAt(timeline, timeline.turn), { plan: state.findings?.review?.plan, date });
    }
    case 'look-longer':
      return inOrder(
        look,
        say(({ words }) => words.thinking),
      );
    case 'stop-looking':
      return inOrder(stop('review'), standAtFinding, tell(say, findingOf, detailOf));
  }
}

export const actInReview = (action: ReviewAction): Step =>
  givenReview(
    (review, state) =>
      actionsOf(review, state).includes(action) && inOrder(stop('nextTurn'), stepOf(action, review, state)),
  );
