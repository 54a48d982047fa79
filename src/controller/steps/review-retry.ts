// Learn from your mistakes: the player looks for a better play on the review's own table, so no record changes.
import { decide, formatPosition, type Command, type Play } from 'forty-thieves';
import type { Drawback, Judgement } from 'forty-thieves/solver';
import { describeHint } from '../../text/announcements.js';
import { sentences } from '../../text/names.js';
import { describeDrawback } from '../../text/reasons.js';
import { atTurn, branch, type Timeline } from '../game/timeline.js';
import { sameData } from '../game/values.js';
import type { OpenReview, Phrase, Retry, Step } from '../state/state.js';
import { after, EMPTY_HAND, givenReview, inOrder, set, setReview, solve, stop } from '../state/step.js';
import { say, speak, speakAside, tell, word } from './messages.js';
import { lessonsOf } from './review-findings.js';
import { describeBetter, describePlayed, describeStep } from './review-words.js';

/** A wrong play stays for long enough to be seen. */
const TAKE_BACK_MS = 700;

const setRetry = (change: Partial<Retry>): Step =>
  givenReview(({ retry }) => retry && setReview({ retry: { ...retry, ...change } }));

const remark = (note: Phrase, how = speakAside): Step => inOrder(setRetry({ note }), how(note));

const startAfresh: Step = inOrder(stop('retry'), set({ hand: EMPTY_HAND }));

/** Goes to the first mistake from that turn on. */
export const retryFrom = (first: number): Step =>
  givenReview((review, { findings }) => {
    const lessons = lessonsOf(findings);
    const index = lessons.findIndex(({ turn }) => turn >= first);
    const played = { ...atTurn(review.played, lessons[index].turn), changes: [] };
    const heading: Phrase = ({ words }) => words.lesson(index + 1, lessons.length);
    const note: Phrase = ({ words }) => sentences(describePlayed(words, played), words.findBetter);
    const retry = { timeline: played, plays: [], answer: lessons[index].better, heading, note };
    return inOrder(
      startAfresh,
      setReview({ played, retry, hasStepped: true }),
      say(heading),
      speak(note),
      !index && speak(({ words }) => words.offer(words.showAnswer)),
    );
  });

/** It stands after the last of these plays. */
function afterPlays(played: Timeline, plays: readonly Play[]): Timeline {
  const line = branch(played, played.turn, plays);
  return atTurn(atTurn(line, line.turns - 1), line.turns);
}

/** In a review, cards can be picked up to see where they could go, but moved only to better a mistake. */
export const tryPlay = (command: Command): Step =>
  inOrder(
    set({ hand: EMPTY_HAND }),
    givenReview(({ played, retry }, { findings, work }) => {
      if (!retry || !findings) return tell(word('reviewOnly'));
      if (command?.type === 'undo' && retry.plays.length) return undoTry;
      if (work.retry) return undefined;
      if (retry.isSolved || (command?.type !== 'move' && command?.type !== 'draw')) return say(retry.note);
      const result = decide(retry.timeline.state, command);
      if (!result.ok) return tell(({ words }) => words.refusal(result.refusal));

      const plays = [...retry.plays, command];
      const timeline = afterPlays(played, plays);
      const isSameAgain = plays.length === 1 && sameData(result.events[0], played.game.turns[played.turn][0]);
      const drawback = isSameAgain && findings.review?.turns[played.turn].drawback;
      return inOrder(
        setRetry({ timeline, plays }),
        say((context) => describeStep(context, timeline)),
        drawback
          ? refuse(drawback)
          : solve('retry', { kind: 'judge', save: findings.save, options: { turn: played.turn, plays } }, hear),
      );
    }),
  );

const takenBack = ({ timeline }: Retry): Timeline => atTurn(timeline, timeline.turn - 1);

const takeBack: Step = givenReview(
  ({ retry }) =>
    retry && inOrder(startAfresh, setRetry({ timeline: takenBack(retry), plays: retry.plays.slice(0, -1) })),
);

export const undoTry: Step = givenReview(
  ({ retry }) =>
    retry &&
    inOrder(
      say((context) => describeStep(context, takenBack(retry))),
      takeBack,
      setRetry({ isSolved: false, showsAnswer: false, note: word('findBetter') }),
    ),
);

const refuse = (drawback: Drawback): Step =>
  inOrder(
    remark(({ words }) => sentences(describeDrawback(words, drawback), words.tryAnother)),
    givenReview(({ retry }) => retry && speakAside((context) => describeStep(context, takenBack(retry)))),
    after('retry', TAKE_BACK_MS, takeBack),
  );

const urgeOn: Step = givenReview((review) => {
  const [{ retry }, next] = [review, answerOf(review)];
  if (!retry) return undefined;
  // The answer's last play only shows the next card.
  const left = Math.max(retry.answer.length - retry.plays.length - 1, 1);
  return remark((context) =>
    sentences(
      context.words.goodSoFar,
      context.words.playsLeft(left),
      next && describeHint(context, retry.timeline.state, next),
    ),
  );
});

const hear = (judgement: Judgement): Step =>
  givenReview(({ played, retry }, state) => {
    if (judgement.kind === 'worse') return refuse(judgement.drawback);
    if (judgement.kind === 'unfinished') {
      const strays = retry && !nextPlay(played, retry);
      return inOrder(strays && setRetry({ answer: [...retry.plays, ...judgement.rest] }), urgeOn);
    }
    const isLast = lessonsOf(state.findings).every(({ turn }) => turn <= played.turn);
    return inOrder(
      setRetry({ isSolved: true }),
      remark(({ words }) => sentences(words.goodPlay, isLast && words.lastLesson)),
      speakAside(({ words }) => words.offer(isLast ? words.backToReview : words.nextMistake)),
    );
  });

/** The answer's next play, if the player has kept to it so far. */
function nextPlay(played: Timeline, { answer, plays, timeline }: Retry): Play | undefined {
  const expected = plays.length ? afterPlays(played, answer.slice(0, plays.length)) : played;
  return formatPosition(expected.state) === formatPosition(timeline.state) ? answer[plays.length] : undefined;
}

/** The same, once the player has asked for it. */
export const answerOf = ({ played, retry }: OpenReview): Play | undefined =>
  retry?.showsAnswer && !retry.isSolved ? nextPlay(played, retry) : undefined;

/** It goes on from the plays that have been accepted. A mistake that is solved begins again. */
export const showAnswer: Step = givenReview(({ played, retry }, { findings, work }) => {
  const { better, reason } = findings?.review?.turns[played.turn] ?? {};
  if (!retry || !better) return undefined;
  if (work.retry) return inOrder(undoTry, showAnswer);
  if (retry.plays.length && !retry.isSolved) return inOrder(setRetry({ showsAnswer: true }), urgeOn);
  return inOrder(
    startAfresh,
    setRetry({ timeline: played, plays: [], answer: better, showsAnswer: true, isSolved: false }),
    retry.isSolved && say(retry.heading),
    remark((context) => describeBetter(context, played.state, better[0], reason), say),
  );
});
