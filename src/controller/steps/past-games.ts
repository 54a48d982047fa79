import { formatPosition, loadGame, parseRules, type Game } from 'forty-thieves';
import { attempt, fromTheStart, type Grade, type Result, type Saved } from '../../store/index.js';
import { readNewGame } from '../game/request.js';
import type { Step, WorkName } from '../state/state.js';
import { given, start } from '../state/step.js';
import { requestGame } from './dealing.js';
import { tell, word } from './messages.js';

/** A game that has been won or given up. */
export interface PastGame {
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly won: boolean;
  /** The digits of its number. A game from a position has none. */
  readonly deal?: string;
  readonly date?: string;
  /** As `formatRules` writes them. */
  readonly rules: string;
  /** For a deal that was asked for by grade. */
  readonly grade?: Grade;
  readonly moves: number;
  readonly timeMs: number;
  readonly hints: number;
  readonly undos: number;
  /** The chance of a win that the player's choices gave away, once a review has judged them. */
  readonly cost?: number;
  /** An engine save, if it is at hand. `loadPastGame` fetches it. */
  readonly save?: string;
}

export function pastGameOf(result: Result, save?: string): PastGame {
  const { game: id, at, won, deal, date, rules, grade, moves, timeMs, hints, undos, cost } = result;
  return { id, at, won, deal, date, rules, grade, moves, timeMs, hints, undos, cost, save };
}

/** A later release may have stored games under rules that this one does not know. */
export function knownResults(results: readonly Result[]): Result[] {
  const known = new Set([...new Set(results.map(({ rules }) => rules))].filter(areKnown));
  return results.filter(({ rules }) => known.has(rules));
}

export const areKnown = (rules: string): boolean => !!attempt(() => parseRules(rules));

export const resultOf = ({ finished }: Saved, id: string): Result | undefined =>
  finished.results.find(({ game }) => game === id);

/** Gives a result's move list: undefined if it has given way, and null if storage fails. */
export const withList = (name: WorkName, { id }: Result, done: (list: string | undefined | null) => Step): Step =>
  given(({ saved }) => {
    const list = saved.list(id);
    return list ? done(list) : start(name, { kind: 'list', id, done });
  });

/** Opens the moves of a past game, or says why they cannot be had. */
export const withMoves = (past: PastGame, then: (game: Game) => Step): Step =>
  given(({ saved }) => {
    const open = (list: string | undefined | null): Step => {
      const game = list && attempt(() => loadGame(list));
      return game ? then(game) : tell(word(list === null ? 'cannotLoad' : 'movesNotKept'));
    };
    const result = resultOf(saved, past.id);
    return past.save || !result ? open(past.save) : withList('pastGame', result, open);
  });

/** Asks for the cards of a past game again, under its rules. */
export const tryAgain = (past: PastGame): Step =>
  given(({ page }) => {
    const { date, deal, rules } = past;
    if (date || deal) return requestGame(readNewGame({ deal: date ? `daily:${date}` : deal, rules }, page.request));
    return withMoves(past, (game) =>
      requestGame(readNewGame({ position: formatPosition(fromTheStart(game, false).state), rules }, page.request)),
    );
  });
