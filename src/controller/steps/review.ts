// An open review: the solver's search through the game, and where the player stands in it.
import type { Review } from 'forty-thieves/solver';
import { sentences } from '../../text/names.js';
import { atTurn, branch, copyAt } from '../game/timeline.js';
import { LONGER } from '../solver/tasks.js';
import type { Findings, OpenReview, State, Step } from '../state/state.js';
import { after, given, inOrder, set, solve, stop, type MaybeStep } from '../state/step.js';
import { emptyHand } from './hand.js';
import { clearMessage, say, speak, speakAside } from './messages.js';
import { learnPlan, noteVerdict } from './outlook.js';
import {
  actionsOf,
  describePlace,
  describeStep,
  findingOf,
  FIRST_WORK,
  isUnsure,
  lastChance,
  outlookOf,
  timelineShown,
  type ReviewAction,
} from './review-findings.js';
import { practise } from './table.js';

/** The time for each turn that is played through. The solver's win has a turn for every card that goes up. */
const PACE_MS = { played: 700, winning: 400 };

const givenReview = (choose: (review: OpenReview, state: State) => MaybeStep): Step =>
  given((state) => state.review && choose(state.review, state));

const setReview = (change: Partial<OpenReview>): Step =>
  givenReview((review) => set({ review: { ...review, ...change } }));

const setFindings = (change: Partial<Findings>): Step =>
  given(({ findings }) => findings && set({ findings: { ...findings, ...change } }));

const tellFinding = (how: typeof say): Step =>
  givenReview((review, state) => {
    const { finding, detail } = findingOf(review, state);
    return how(() => sentences(finding, detail));
  });

const stand = (turn: number): Step =>
  givenReview(({ win, played }) =>
    inOrder(
      setReview(win ? { win: { ...win, timeline: atTurn(win.timeline, turn) } } : { played: atTurn(played, turn) }),
      emptyHand,
    ),
  );

const standAtFinding = (how: typeof say): Step =>
  inOrder(
    setReview({ win: undefined }),
    givenReview((review, state) => stand(lastChance(review, state)?.turn ?? review.played.turn)),
    tellFinding(how),
  );

export const beginReview: Step = givenReview(({ played, title }, { findings }) => {
  const save = played.game.save();
  const isKnown = findings?.save === save;
  return inOrder(
    !isKnown && set({ findings: { save, workDone: 0, progress: 0 } }),
    say((context) => context.words.reviewOpened(title(context))),
    isKnown && findings.workDone > 0 ? standAtFinding(speak) : look,
  );
});

/** A plan carries the wins from one search to the next, but not the proofs or the verdict, so they are kept here. */
function merged(before: Review | undefined, next: Review): Review {
  const proofs = [before?.firstLost, next.firstLost].filter((turn) => turn !== undefined);
  const firstLost = proofs.length ? Math.min(...proofs) : undefined;
  const isNewVerdict = next.slip?.cause === 'mistake' || (next.slip && isUnsure(before?.slip));
  const isSameSlip = before?.slip && before.lastWinnable === next.lastWinnable && !isNewVerdict;
  return { ...(isSameSlip ? before : next), firstLost, proven: firstLost === (next.lastWinnable ?? -1) + 1 };
}

/** What a review finds of the game on the table serves its hints too. */
const takeIn = (next: Review): Step =>
  givenReview(({ isOnTable, played }, { findings }) => {
    const review = merged(findings?.review, next);
    return inOrder(
      setFindings({ review }),
      isOnTable && learnPlan(review.plan),
      isOnTable && review.firstLost !== undefined && noteVerdict(played.game.state, 'lost'),
    );
  });

const tellEnd: Step = givenReview((review, state) => {
  // That the game was won has been said already.
  if (review.played.game.state.status === 'won') return speakAside(() => findingOf(review, state).detail);
  return review.hasStepped ? tellFinding(speakAside) : standAtFinding(speakAside);
});

/** Each look is longer than the last that ended. */
const look: Step = givenReview(({ isOnTable }, { findings, table }) => {
  if (!findings) return undefined;
  const work = findings.workDone * LONGER || FIRST_WORK;
  const options = { work, plan: findings.review?.plan ?? (isOnTable ? table?.game.plan : undefined) };
  return inOrder(
    setFindings({ progress: 0 }),
    solve(
      'review',
      { kind: 'review', save: findings.save, options },
      (review) => inOrder(setFindings({ workDone: work }), takeIn(review), tellEnd),
      ({ review, done }) => inOrder(setFindings({ progress: done }), takeIn(review)),
    ),
    tellFinding(speak),
  );
});

export const goToTurn = (turn: number): Step =>
  givenReview((before, earlier) =>
    inOrder(
      stop('nextTurn'),
      setReview({ hasStepped: true }),
      stand(turn),
      givenReview((review, state) => {
        const timeline = timelineShown(review);
        const outlook = outlookOf(review, state);
        const hasMoved = timeline.turn !== timelineShown(before).turn;
        const isLastChance = !review.win && timeline.turn === lastChance(review, state)?.turn;
        return say((context) =>
          sentences(
            hasMoved ? describeStep(context, timeline) : describePlace(context.words, timeline),
            isLastChance && context.words.lastChance,
            !isLastChance && outlook !== outlookOf(before, earlier) && outlook && context.words.outlook[outlook],
          ),
        );
      }),
    ),
  );

const awaitNextTurn: Step = givenReview(({ win }) => after('nextTurn', PACE_MS[win ? 'winning' : 'played'], nextTurn));

const nextTurn: Step = givenReview((review, state) => {
  const { turn, turns } = timelineShown(review);
  // It stops at the last chance, which is what the player has come to see.
  const stops = turn + 1 >= turns || (!review.win && turn + 1 === lastChance(review, state)?.turn);
  return stops ? goToTurn(turn + 1) : inOrder(stand(turn + 1), awaitNextTurn);
});

/** Moves on turn by turn, from the start if it is at the end. Single turns are not spoken, as they come too fast. */
export const playThrough: Step = givenReview((review) => {
  const { turn, turns } = timelineShown(review);
  return inOrder(
    setReview({ hasStepped: true }),
    turn === turns && stand(review.win?.from ?? 0),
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

function stepOf(action: ReviewAction, review: OpenReview, { findings }: State): Step {
  const { lastWinnable: from = 0, line = [], plan } = findings?.review ?? {};
  const timeline = timelineShown(review);
  switch (action) {
    case 'show-better':
    case 'back-to-played':
      return standAtFinding(say);
    case 'play-out':
      return inOrder(
        setReview({ win: { timeline: branch(review.played, from, line), from } }),
        emptyHand,
        playThrough,
        tellFinding(say),
      );
    case 'play-from-here':
      return practise(copyAt(timeline, timeline.turn), { plan, date: review.date });
    case 'look-longer':
      return inOrder(setReview({ hasStepped: false }), look);
    case 'stop-looking':
      return inOrder(stop('review'), standAtFinding(say));
  }
}

export const actInReview = (action: ReviewAction): Step =>
  givenReview(
    (review, state) =>
      actionsOf(review, state).includes(action) && inOrder(stop('nextTurn'), stepOf(action, review, state)),
  );
