import { count } from './grammar.js';

/** Messages about stored games. */
export interface KeepingWords {
  loading: string;
  cannotLoad: string;
  /** A short sign that stays for as long as storage fails. */
  notSaved: string;
  /** The game was played on in another tab or on another device. */
  caughtUp(title: string): string;
  /** Two tabs or devices have each played a game in one slot. */
  keptBoth: string;
  continueKept: string;
  yourData: string;
  yourDataText: string;
  exportGames: string;
  importGames: string;
  /** `games` are those in progress that the file added. */
  imported(games: number): string;
  badBackup: Readonly<Record<'damaged' | 'tooNew' | 'tooLarge', string>>;
  cannotExport: string;
}

export const keeping: KeepingWords = {
  loading: 'Loading your game…',
  cannotLoad: 'Your saved games could not be loaded. You can still play, and none of them will be overwritten.',
  notSaved: 'Not saved',
  caughtUp: (title) => `Caught up with your play elsewhere: ${title}.`,
  keptBoth: 'You have also played elsewhere. Both games are kept.',
  continueKept: 'Continue the other',
  yourData: 'Your games and records',
  yourDataText:
    'A browser may erase what a site has stored: Safari does after a week without a visit. A file keeps it all, and takes it to another device.',
  exportGames: 'Export to a file',
  importGames: 'Import a file',
  imported: (games) => `Imported your records${games ? ` and ${count(games, 'game')} in progress` : ''}.`,
  badBackup: {
    damaged: 'This file is damaged, or is not an export from Forty Thieves. Nothing was imported.',
    tooNew: 'This file is from a newer version of the game. Nothing was imported.',
    tooLarge: 'This file is too large to be an export from Forty Thieves. Nothing was imported.',
  },
  cannotExport: 'Your saved games could not be loaded, so no file was made.',
};
