// What an open review says. It names only cards that the player has seen.
import { decide, type Face, type GameEvent, type Play, type State as Position } from 'forty-thieves';
import { isCalibrated, type Reason } from 'forty-thieves/solver';
import { describeChanges } from '../../text/announcements.js';
import { chanceText, sentences, type Context } from '../../text/names.js';
import { describeDrawback, describeReason } from '../../text/reasons.js';
import type { NamedPlay } from '../../text/topics/review.js';
import type { Words } from '../../text/words.js';
import { movesMade } from '../game/in-play.js';
import { movesAt, type Timeline } from '../game/timeline.js';
import type { OpenReview, State } from '../state/state.js';
import { costOf, lastChance, LEAST_LUCK, marksOf, worstError, type Mark } from './review-findings.js';

/** A chance that never falls below this has no story to tell. */
const NEARLY_SURE = 0.9;
/** With no error named, a cost below this may be only the coach's own noise. */
const LEAST_COST = 0.05;

const points = (chance: number): number => Math.max(1, Math.round(100 * Math.abs(chance)));

const stayedSure = ({ state }: Timeline, chances: readonly number[]): boolean =>
  isCalibrated(state.rules) && chances.every((chance) => chance >= NEARLY_SURE);

/** How good the deal was, what the player's choices cost, and what the cards did. */
export function findingOf({ played, win }: OpenReview, { words, work, findings }: State): string {
  if (win) return words.winningLine(movesAt(played, win.from));
  const { game } = played;
  const pending = work.review ? words.reviewLooking : words.stoppedEarly;
  if (!findings?.review) return pending;

  const { chances } = findings.review;
  const isMeasured = isCalibrated(game.state.rules);
  const isSure = stayedSure(played, chances);
  const [cost, worst] = [costOf(findings), worstError(findings)];
  const deal = isSure
    ? words.stayedSure
    : isMeasured
      ? words.dealChance(chanceText(words, chances[0]))
      : words.notMeasured;
  if (cost === undefined) return sentences(deal, pending);
  // All that is not the cost, so that the figures add up to the graph's end.
  const luck = chances[chances.length - 1] - chances[0] + cost;
  return sentences(
    deal,
    worst
      ? words.choicesCost(movesAt(played, worst.turn) + 1, isMeasured ? points(cost) : undefined)
      : isMeasured && cost >= LEAST_COST
        ? words.smallCosts(points(cost))
        : words.noErrors,
    isSure
      ? words.movesAndPasses(movesMade(game), game.state.pass)
      : Math.abs(luck) < LEAST_LUCK
        ? words.evenLuck
        : words.cardsWere(luck > 0, isMeasured ? points(luck) : undefined),
  );
}

/** What the solver knows by peeking. It says nothing of turns that it has not searched. */
export function detailOf({ played, win }: OpenReview, { words, findings }: State): string {
  if (win || !findings?.review) return '';
  const { lastWinnable: turn, proven, solverMoves, chances } = findings.review;
  const { game } = played;
  if (game.state.status === 'won') {
    // The solver counts the cards that the deal sent up, which the player's count leaves out.
    return sentences(
      !stayedSure(played, chances) && words.won(movesMade(game)),
      !!solverMoves && words.solverMoves(solverMoves - game.stateAt(0).moves),
    );
  }
  if (turn === undefined) return proven || findings.workDone ? words.neverWinnable(proven) : '';
  if (turn === played.turns) return words.stillWinnable;
  return proven ? words.slipped(movesAt(played, turn) + 1) : words.winnableAfter(movesAt(played, turn));
}

/** The graph's marks, each with its name and what it did to the chance. */
export function namedMarks(
  { played }: OpenReview,
  { words, findings }: State,
): (Mark & { label: string; change: string })[] {
  return marksOf(findings).map((mark) => {
    const { turn, cost, luck } = mark.of;
    const before = findings?.review?.chances[turn] ?? 0;
    const chances = turn === mark.turn ? [before, before - cost] : [before - cost, before - cost + luck];
    const [from, to] = chances.map((chance) => chanceText(words, chance));
    const label = words.markAt(words.marks[mark.kind], movesAt(played, turn) + 1);
    return { ...mark, label, change: isCalibrated(played.state.rules) && from !== to ? words.fromTo(from, to) : '' };
  });
}

/** What there is to say of the turn on show: a heading, and the sentences under it. */
export function noteOf(review: OpenReview, state: State): { heading: string; note: string } {
  const { words, findings } = state;
  const { played, win, retry } = review;
  if (retry) return { heading: retry.heading(state), note: retry.note(state) };
  const { turns = [], line = [] } = findings?.review ?? {};
  const { drawback, better, reason } = turns[played.turn] ?? {};
  const marks = namedMarks(review, state).filter(({ turn }) => turn === played.turn);
  // An error leads, and a card that came just before it follows.
  const notes = marks.reverse().flatMap(({ label, change, of }) => {
    const card = cardShownBy(played.game.turns[of.turn]);
    return [
      words.asSentence(change ? words.title(label, change) : label),
      of.turn === played.turn && drawback && better
        ? sentences(
            describePlayed(words, played),
            describeDrawback(words, drawback),
            describeBetter(state, played.state, better[0], reason),
          )
        : card && words.cardShown(card),
    ];
  });
  if (!better && played.turn === lastChance(review, state) && line.length) {
    notes.push(words.lastChance, words.winningPlay(playName(played.state, line[0])));
  }
  const [heading = '', ...rest] = win || !review.hasStepped ? [] : notes;
  return { heading, note: sentences(...rest) };
}

export const describePlayed = (words: Words, { game, turn }: Timeline): string =>
  words.youPlayed(nameOf(game.turns[turn][0]));

export function describeBetter(context: Context, position: Position, play: Play, reason?: Reason): string {
  // That a card builds a foundation is no news.
  const isNews = reason && (reason.code !== 'goes-up' || reason.safe);
  return sentences(context.words.betterPlay(playName(position, play)), isNews && describeReason(context, reason));
}

function playName(position: Position, play: Play): NamedPlay {
  const result = decide(position, play);
  return result.ok ? nameOf(result.events[0]) : 'draw';
}

function nameOf(event: GameEvent): NamedPlay {
  if (event.type !== 'moved') return event.type === 'redealt' ? 'redeal' : 'draw';
  const { cards, from, to } = event;
  return { card: cards[0], above: cards.length - 1, from, to };
}

const cardShownBy = (events: readonly GameEvent[]): Face | undefined =>
  events
    .map((event) => (event.type === 'drew' ? event.card : event.type === 'moved' ? event.revealed : undefined))
    .find(Boolean);

/** The last step, told as the move was. */
export const describeStep = (context: Context, { state, changes }: Timeline): string =>
  changes.length ? describeChanges(context, state, changes) : '';

export function describePlace(words: Words, timeline: Timeline, hasMoved = false): string {
  const { turn, turns, changes } = timeline;
  const isForward = hasMoved && changes.length > 0 && changes[0].type !== 'undone';
  return isForward
    ? words.moveNumber(movesAt(timeline, turn - 1) + 1)
    : words.afterMoves(movesAt(timeline, turn), movesAt(timeline, turns));
}
