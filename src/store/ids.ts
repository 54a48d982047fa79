import { createGame, formatPosition, type Game } from 'forty-thieves';

/** Eight characters that no other writer has. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(8)), (word) => (word % 36).toString(36)).join('');

/** A short name for a long text: FNV-1a, twice over. It is stored, so it may never change. */
export function digest(text: string): string {
  return [0x811c9dc5, 0x01234567]
    .map((hash) => {
      for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
      return (hash >>> 0).toString(36);
    })
    .join('');
}

/** Which cards a game was dealt. It has a `deal` or a `position`. */
export interface Cards {
  /** The digits of its number. */
  readonly deal?: string;
  /** The digest of the position that it began from. */
  readonly position?: string;
}

/** The same deal or position, with no move made. */
export function fromTheStart(game: Game, autoCollect: boolean): Game {
  const [dealt] = game.events;
  const position = !game.dealNumber && dealt.type === 'dealt' && 'position' in dealt ? dealt.position : undefined;
  return createGame({ deal: game.dealNumber, position, rules: game.state.rules, autoCollect });
}

export const cardsOf = (game: Game): Cards =>
  game.dealNumber ? { deal: game.dealNumber } : { position: digest(formatPosition(fromTheStart(game, false).state)) };

export const sameCards = (one: Cards, other: Cards): boolean =>
  one.deal === other.deal && one.position === other.position;

export const DAILY = 'daily:';

/** What the records know a game by. A date's deal and a set position count once, however often they are played. */
export function recordName({ game, date, position }: Cards & { game: string; date?: string }): string {
  return date ? DAILY + date : position ? `position:${position}` : game;
}

export const resultId = (game: string, save: string): string => digest(game + save);

/** The name of the choice that holds the rules of a page's last win. */
export const lastWinOn = (page: string): string => `won on ${page}`;

/** The `source` of a deal or a position that a page has named. */
export const FROM_PAGE = 'page';
