import { loadGame, type Game } from 'forty-thieves';
import { attempt } from '../base/checks.js';
import { linkToDaily, linkToDeal, linkToGame } from '../game/links.js';
import { fromTheStart } from '../game/round.js';
import { clockTime, gameTitle } from '../speech/names.js';
import type { PastGame } from '../records/history.js';
import type { Table } from './table.js';

/** What a player can pass on of a game. */
export interface Shared {
  /** The result, for a game that is won, or else the game's name. */
  readonly text: string;
  /** A link to the same cards and rules, from the start. */
  readonly dealLink: string | undefined;
  /** A link to the game with its moves. Undefined if none has been made, or if they are too many for a link. */
  readonly gameLink: string | undefined;
  readonly hasMoves: boolean;
}

type Figures = Pick<PastGame, 'date' | 'moves' | 'timeMs' | 'hints'> & { readonly practice?: boolean };

/** `address` is what the links begin with. */
export function sharedGame({ context: { words } }: Table, address: string, game: Game, figures: Figures): Shared {
  const { date, moves, timeMs, hints, practice } = figures;
  const { dealNumber: deal, state, canUndo: hasMoves } = game;
  const name = gameTitle(words, { deal, date, rules: state.rules });
  const title = practice ? words.practiceTitle(name) : name;
  const dealLink = date
    ? linkToDaily(address, date)
    : deal
      ? linkToDeal(address, deal, game)
      : linkToGame(address, fromTheStart(game, false));
  return {
    text: state.status === 'won' ? words.result(title, moves, clockTime(timeMs), hints) : words.invitation(name),
    dealLink,
    gameLink: hasMoves ? linkToGame(address, game) : undefined,
    hasMoves,
  };
}

/** Undefined if its save is damaged. */
export function sharedPastGame(table: Table, address: string, past: PastGame): Shared | undefined {
  const game = attempt(() => loadGame(past.save));
  return game && sharedGame(table, address, game, past);
}
