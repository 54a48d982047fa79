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

/** What the page lets the dialogs offer. */
export interface SiteChoices {
  /** The names of the games in New game. */
  readonly games: readonly string[];
  /** The rules of those that are the site's own, and the rules that the page opens on. */
  readonly ownGames: readonly Rules[];
  /** The page's own language tag, which may name a region that the words do not. */
  readonly locale: string;
  /** Gives the address that shared links begin with. Undefined if the page offers no link. */
  readonly shareAddress: (() => string) | undefined;
}
