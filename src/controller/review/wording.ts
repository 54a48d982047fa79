// What a review says. It names only cards that the player has seen.
import { decide, type GameEvent, type Play } from 'forty-thieves';
import type { Review } from 'forty-thieves/solver';
import { movesMade } from '../game/round.js';
import { describeChanges } from '../speech/announcements.js';
import { sentences, type Context } from '../speech/names.js';
import type { NamedPlay } from '../../text/topics/review.js';
import type { Words } from '../../text/words.js';
import type { Inquiry } from './inquiry.js';
import type { Timeline } from './timeline.js';

/** One sentence, and any that explain it. */
export interface Finding {
  readonly finding: string;
  readonly detail: string;
}

/** The turn after which the last win is known, if the player went on from there, and what they should have played. */
export interface LastChance {
  readonly turn: number;
  readonly better: Play;
}

export function lastChanceIn(played: Timeline, findings: Review | undefined): LastChance | undefined {
  const turn = findings?.lastWinnable;
  if (!findings || turn === undefined || turn === played.turns) return undefined;
  const { slip, line } = findings;
  return { turn, better: slip?.cause === 'mistake' ? slip.command : line[0] };
}

export function describeFindings(words: Words, played: Timeline, inquiry: Inquiry): Finding {
  const { game } = played;
  const { findings, isLooking: looking, isDone } = inquiry;
  if (game.state.status === 'won') {
    // The solver counts the cards that the deal sent up, which the player's count leaves out.
    const solverMoves = findings?.solverMoves && findings.solverMoves - game.stateAt(0).moves;
    const detail = solverMoves ? words.solverMoves(solverMoves) : looking ? words.reviewLookingAtWin : '';
    return { finding: words.won(movesMade(game)), detail };
  }
  const turn = findings?.lastWinnable;
  if (looking) {
    return {
      finding: words.reviewLooking,
      detail: turn === undefined ? '' : words.winnableAfter(played.movesAt(turn)),
    };
  }
  if (turn === played.turns) return { finding: words.stillWinnable, detail: '' };
  const chance = lastChanceIn(played, findings);
  if (!findings || !chance) {
    return { finding: isDone ? words.neverWinnable(!!findings?.proven) : words.stoppedEarly, detail: '' };
  }

  const { proven, slip } = findings;
  const result = decide(game.stateAt(chance.turn), chance.better);
  return {
    finding: words.slipped(played.movesAt(chance.turn) + 1, proven),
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
    isForward ? words.moveNumber(timeline.movesAt(turn - 1) + 1) : describePlace(words, timeline),
    changes.length > 0 && describeChanges(context, state, changes),
  );
}

export const describePlace = (words: Words, timeline: Timeline): string =>
  words.afterMoves(timeline.movesAt(timeline.turn), timeline.movesAt(timeline.turns));
