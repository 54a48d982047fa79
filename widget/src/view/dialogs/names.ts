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
] as const;

/** The dialogs that a page can open. */
export type DialogName = (typeof DIALOG_NAMES)[number];

/** What the page lets the dialogs offer. */
export interface SiteChoices {
  /** The names of the games in New game. */
  readonly games: readonly string[];
  /** Those among them that are the site's own. */
  readonly ownGames?: readonly { readonly name: string; readonly rules: Rules; readonly title: string }[];
  /** The page's own language tag, which may name a region that the words do not. */
  readonly locale: string;
  /** Gives the address that shared links begin with. Undefined if the page offers no link. */
  readonly shareAddress: (() => string) | undefined;
}
