import { cards } from './grammar.js';

/** Messages about the game on the table. */
export interface PlayWords {
  /** A deal whose number is too long for `deal`. */
  longDeal(digits: string): string;
  /** The title of a game that counts for no record. */
  practiceTitle(title: string): string;
  practiceNote: string;
  emptyFoundation: string;
  /** `above` cards lie on `card`, and move with it. */
  hintRun(card: string, above: number, from: string, to: string): string;
  lookLonger: string;
  canFinish: string;
  finish: string;
  /** Shown on returning to a daily deal or a position that has been won. */
  alreadyWon: string;
  showResult: string;
  playAgain: string;
  undos: string;
  restartTitle: string;
  restartText: string;
  paused: string;
  /** The button that opens the list of those that the bar has no room for. One short word. */
  menu: string;
  unfinishedDay(date: string): string;
}

export const play: PlayWords = {
  longDeal: (digits) => `Deal ${digits}`,
  practiceTitle: (title) => `${title} (practice)`,
  practiceNote: 'This game is practice, and counts for no record.',
  emptyFoundation: 'This foundation is empty. Any ace can start it.',
  hintRun: (card, above, from, to) =>
    `Hint: move ${card}, with the ${above > 1 ? cards(above) : 'card'} on it, from ${from} to ${to}.`,
  lookLonger: 'Look longer',
  canFinish: 'Nothing is left to decide.',
  finish: 'Finish the game',
  alreadyWon: 'You have won this game.',
  showResult: 'Show the result',
  playAgain: 'Play it again',
  undos: 'Undos',
  restartTitle: 'Restart this game?',
  restartText: 'The cards go back to the deal. It is still the same game, so the clock and your hints carry over.',
  paused: 'Paused',
  menu: 'Menu',
  unfinishedDay: (date) => `${date}, unfinished`,
};
