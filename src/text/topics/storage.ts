import type { FortyThievesError } from 'forty-thieves';
import { count } from './grammar.js';

/** Stored games, export and import, and what can go wrong with them. */
export interface StorageWords {
  // Trouble
  loading: string;
  cannotLoad: string;
  cannotSave: string;
  /** A site's own storage fails, with no local copy and with one. */
  cannotSend: string;
  sendLater: string;
  listsGaveWay: string;
  /** A short sign that stays for as long as storage fails. */
  notSaved: string;
  damaged: string;
  tooNew: string;
  /** The error's own message is English. */
  badAttribute(name: string, error: FortyThievesError): string;

  // Play elsewhere
  /** The game was played on in another tab or on another device. */
  caughtUp(title: string): string;
  /** Two tabs or devices have played one game in different ways. */
  keptBoth: string;
  continueKept: string;

  // Files
  yourData: string;
  yourDataText: string;
  exportGames: string;
  /** A page cannot tell whether a download was allowed, so a button that copies follows this. */
  exported: string;
  importGames: string;
  /** `games` are those in progress that the file added. */
  imported(games: number): string;
  badBackup: Readonly<Record<'damaged' | 'tooNew' | 'tooLarge', string>>;
  cannotExport: string;
}

export const storage: StorageWords = {
  loading: 'Loading your game…',
  cannotLoad: 'Your saved games could not be loaded. You can still play, and none of them will be overwritten.',
  cannotSave: 'This browser cannot save your game. You can still play.',
  cannotSend: 'Your game cannot be sent to the site just now. Keep this page open, and it will be tried again.',
  sendLater: 'The site cannot be reached. Your game is kept on this device, and will be sent later.',
  listsGaveWay: 'Storage is full, so the moves of your oldest games have given way. Your records are kept.',
  notSaved: 'Not saved',
  damaged: 'Some saved data is damaged. It has been set aside, not erased.',
  tooNew: 'Some saved data is from a newer version. It has been set aside, not erased.',
  badAttribute: (name, error) => `The "${name}" attribute was ignored. ${error.message}`,

  caughtUp: (title) => `Caught up with your play elsewhere: ${title}.`,
  keptBoth: 'You have also played elsewhere. Both games are kept.',
  continueKept: 'Continue the other',

  yourData: 'Export, import or reset',
  yourDataText:
    'A browser may erase what a site has stored: Safari does after a week without a visit. A file keeps it all, and takes it to another device.',
  exportGames: 'Export to a file',
  exported: 'If no file was saved, copy its text and keep that as a file.',
  importGames: 'Import a file',
  imported: (games) => `Imported your records${games ? ` and ${count(games, 'game')} in progress` : ''}.`,
  badBackup: {
    damaged: 'This file is damaged, or is not an export from Forty Thieves. Nothing was imported.',
    tooNew: 'This file is from a newer version of the game. Nothing was imported.',
    tooLarge: 'This file is past the limit of 128 MB or 100,000 games. Nothing was imported.',
  },
  cannotExport: 'Your saved games could not be loaded, so no file was made.',
};
