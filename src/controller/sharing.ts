import { formatRules, loadGame, parseRules, type Game } from 'forty-thieves';
import { attempt, fromTheStart } from '../store/index.js';
import { clockTime, gameTitle } from '../text/names.js';
import type { Words } from '../text/words.js';
import { factsOf, isWon, type GameInPlay } from './game/in-play.js';
import { linkToDaily, linkToDeal, linkToGame } from './game/links.js';
import type { PastGame } from './steps/past-games.js';

/** What a player can pass on of a game. */
export interface Shared {
  /** The result, for a game that is won, or else the game's name. */
  readonly text: string;
  /** A link to the same cards and rules, from the start. */
  readonly dealLink: string | undefined;
  /** A link to the game with its moves. Undefined if there are none at hand, or if they are too many for a link. */
  readonly gameLink: string | undefined;
  readonly hasMoves: boolean;
}

type Figures = Omit<PastGame, 'id' | 'at'> & { readonly practice?: boolean };

/** `address` is what the links begin with. */
function shared(words: Words, address: string, figures: Figures, game: Game | undefined): Shared {
  const { won, deal, date, moves, timeMs, hints } = figures;
  const rules = parseRules(figures.rules);
  const name = { ...figures, rules };
  const dealLink = date
    ? linkToDaily(address, date)
    : deal
      ? linkToDeal(address, deal, formatRules(rules))
      : game && linkToGame(address, fromTheStart(game, false));
  return {
    text: won
      ? words.result(gameTitle(words, name), moves, clockTime(timeMs), hints)
      : words.invitation(gameTitle(words, { ...name, practice: false })),
    dealLink,
    gameLink: game?.canUndo ? linkToGame(address, game) : undefined,
    hasMoves: !!game?.canUndo,
  };
}

export const sharedGame = (words: Words, address: string, game: GameInPlay): Shared =>
  shared(words, address, { ...factsOf(game), won: isWon(game), practice: game.practice }, game.engine);

/** The moves of a contest's daily deal would hand its secret number, and its solution, to whoever gets the link. */
export const withoutMoves = (all: Shared): Shared => ({ ...all, gameLink: undefined, hasMoves: false });

/** Undefined if its save is damaged. */
export const sharedPastGame = (words: Words, address: string, past: PastGame): Shared | undefined =>
  attempt(() => shared(words, address, past, past.save === undefined ? undefined : loadGame(past.save)));
