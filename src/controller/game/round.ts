import { createGame, formatPosition, type Game, type Rules, type State } from 'forty-thieves';
import { digest } from '../base/values.js';

export interface Replaced {
  readonly id: string;
  readonly revision: number;
}

/** A game, with what the controller knows about it and the engine does not. */
export interface Round {
  readonly game: Game;
  readonly id: string;
  /** For a daily deal, its date. */
  readonly date?: string;
  /** A replay, or a game that someone else began. It counts for no record. */
  readonly practice: boolean;
  /** The last few rounds that this one and its forerunners took the place of, as they then stood. */
  readonly replaced: readonly Replaced[];
  /** Goes up with each command, which tells a later copy from an earlier. An older script stores none. */
  revision?: number;
  /** The solver's ways to win. */
  plan?: string;
  hints: number;
  undos: number;
  timeMs: number;
  /** Whether the indicator or a review has told the player something that a hint would. */
  advised: boolean;
  /** Whether the player has made a move. */
  played: boolean;
  /** Whether it has ever been won, though the win may have been undone. */
  won: boolean;
  /** The era of the records that counted it as played. A reset begins a new era. */
  countedIn?: number;
}

/** What it takes to name a game. */
export interface GameName {
  /** The digits of its number. A game from a position has none. */
  readonly deal?: string;
  /** For a daily deal, its date. */
  readonly date?: string;
  readonly rules: Rules;
}

export function newRound(
  game: Game,
  facts: Pick<Round, 'id'> & Partial<Pick<Round, 'date' | 'plan' | 'practice' | 'replaced'>>,
): Round {
  const fresh = { revision: 0, hints: 0, undos: 0, timeMs: 0, advised: false, played: false, won: false };
  return { game, practice: false, replaced: [], ...fresh, ...facts };
}

export const nameOf = ({ game, date }: Round): GameName => ({ deal: game.dealNumber, date, rules: game.state.rules });

export const isOver = (round: Round): boolean => round.game.state.status === 'won';

export const inProgress = (round: Round): boolean => round.played && !isOver(round);

/** Whether the player has done anything with it, if only to take a hint. */
export const isTouched = (round: Round): boolean => round.played || round.hints > 0 || round.advised;

/** Whether leaving it for another would count as a game not won. */
export const isAtStake = (round: Round): boolean => round.played && !round.won && !round.practice;

/** The moves that the player sees counted: the cards that the deal itself sent up are not among them. */
export const movesMade = (game: Game, state: State = game.state): number => state.moves - game.stateAt(0).moves;

/** The same deal or position, with no move made. */
export function fromTheStart(game: Game, autoCollect: boolean): Game {
  const [dealt] = game.events;
  const position = !game.dealNumber && dealt.type === 'dealt' && 'position' in dealt ? dealt.position : undefined;
  return createGame({ deal: game.dealNumber, position, rules: game.state.rules, autoCollect });
}

/** What the records know a round by. A date's deal and a set position count once, however often they are played. */
export function recordName({ id, date, game }: Round): string {
  if (date) return `daily:${date}`;
  return game.dealNumber ? id : `position:${digest(formatPosition(fromTheStart(game, false).state))}`;
}

/** Whether one game has come through the position that the other is in. */
export function continues(game: Game, earlier: Game): boolean {
  const { length } = earlier.turns;
  return length <= game.turns.length && formatPosition(game.stateAt(length)) === formatPosition(earlier.state);
}

/** Takes in what another copy of the same round has counted, so that no hint or second is lost between two tabs. */
export function addCounts(round: Round, copy: Round): void {
  round.hints = Math.max(round.hints, copy.hints);
  round.undos = Math.max(round.undos, copy.undos);
  round.timeMs = Math.max(round.timeMs, copy.timeMs);
  round.revision = Math.max(round.revision ?? 0, copy.revision ?? 0);
  round.advised ||= copy.advised;
  round.played ||= copy.played;
  round.won ||= copy.won;
  round.plan ??= copy.plan;
  round.countedIn ??= copy.countedIn;
}
