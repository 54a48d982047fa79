import type { Rules } from 'forty-thieves';

export const DIALOG_NAMES = [
  'new-game',
  'daily',
  'records',
  'settings',
  'help',
  'see-waste',
  'table-as-text',
  'share',
  'review',
  'result',
] as const;

/** The dialogs that a page can open. */
export type DialogName = (typeof DIALOG_NAMES)[number];

/** What a player has passed to the share sheet, or copied. */
export interface Share {
  /** The game's id. */
  readonly id: string;
  /** A link to the deal, a link to the game with its moves, or the result line alone. */
  readonly what: 'deal' | 'game' | 'result';
  readonly text: string;
  readonly url?: string;
}

/** What the page lets the dialogs offer. */
export interface SiteChoices {
  /** The names of the games in New game. */
  readonly games: readonly string[];
  /** The rules of those that the site has registered. */
  readonly ownGames: readonly Rules[];
  /** The rules that the page opens on, if it names any. */
  readonly pageRules?: Rules;
  /** Whether the site deals the daily game, which is then on offer whatever the games are. */
  readonly hasOwnDaily?: boolean;
  /** The page's own language tag, which may name a region that the words do not. */
  readonly locale: string;
  /** Gives the address that shared links begin with. Undefined if the page offers no link. */
  readonly shareAddress: (() => string) | undefined;
  shared(share: Share): void;
}
