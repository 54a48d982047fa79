import type { Rules, Variant } from 'forty-thieves';
import { count, passesOf, type Labelled } from './grammar.js';

/** Choosing a game, and leaving one. */
export interface NewGameWords {
  // Rules
  rules: string;
  chooseDifficulty: string;
  /** How Easy, Standard, Hard and Custom play. */
  ruleLines: readonly [easy: string, standard: string, hard: string, custom: string];
  runs: string;
  runsTogether: string;
  relaxed: Labelled;
  classic: Labelled;
  passes: string;
  unlimited: string;
  game: string;
  otherGames: string;
  /** A game's rules in a line. */
  gameLine(variant: Variant, rules: Rules): string;
  difficulty: readonly [easy: string, medium: string, hard: string];

  // The deal
  /** The button that deals another game like the last. */
  randomDeal: string;
  winnableOnly: string;
  gradedDeal: string;
  anyGrade: string;
  gradesText: string;
  dealByNumber: string;
  pasteText: string;
  dealIt: string;
  badNumber(text: string, highest: number): string;

  // The game in progress
  restart: string;
  restartTitle: string;
  restartText: string;
  continueOther(title: string): string;
  unfinishedGames: string;
  giveUp(title: string): string;
  leaveTitle: string;
  leaveText(title: string): string;
  /** The same, for a game that no record will miss. */
  dropText(title: string): string;
  noUndo: string;
  dealCancelled: string;
  /** A site's own daily deal could not be fetched. */
  noDaily: string;
  leave: string;

  // The daily deal
  dailyDeal: string;
  playToday: string;
  dailyStreak(days: number): string;
  day(date: string, won: boolean): string;
  unfinishedDay(date: string): string;
  previousMonth: string;
  nextMonth: string;
}

const BUILDS = { suit: 'in suit', alternate: 'in alternate colours', 'other-suit': 'in any other suit' };

export const newGame: NewGameWords = {
  rules: 'Rules',
  chooseDifficulty: 'Difficulty',
  ruleLines: [
    'Runs move together. Unlimited passes.',
    'Runs move together. Four passes.',
    'The original game: one card at a time, one pass.',
    'Choose how runs move, and the passes.',
  ],
  runs: 'Moving runs',
  runsTogether: 'Runs together',
  relaxed: ['Relaxed', 'A run moves in one go if empty columns could carry it.'],
  classic: ['Classic', 'Strictly card by card.'],
  passes: 'Passes through the stock',
  unlimited: 'Unlimited',
  game: 'Game',
  otherGames: 'Other games',
  gameLine: ({ columns, depth, faceDown, build, acesUp }, rules) =>
    [
      `${columns} columns of ${depth}${faceDown ? `, ${faceDown} face down` : ''}${acesUp ? ', aces up' : ''}.`,
      `Build ${BUILDS[build]}.`,
      rules.moves === 'runs' ? 'Runs move together.' : 'One card at a time.',
      ...(rules.passes === 1 ? [] : [`With ${passesOf(rules)}.`]),
    ].join(' '),
  difficulty: ['Easy to win.', 'Fairly hard.', 'Very hard.'],

  randomDeal: 'New deal',
  winnableOnly: 'Winnable deals only',
  gradedDeal: 'How hard a deal',
  anyGrade: 'Any',
  gradesText: 'Beside other deals of these rules, for a player who cannot see hidden cards.',
  dealByNumber: 'Deal by number',
  pasteText: 'Or paste a link, a result or a save.',
  dealIt: 'Deal',
  badNumber: (text, highest) =>
    `${text ? `"${text}" is not a deal number. ` : ''}Type a whole number from 1 to ${highest}.`,

  restart: 'Restart',
  restartTitle: 'Restart this game?',
  restartText: 'The cards go back to the deal. It is still the same game, so the clock and your hints carry over.',
  continueOther: (title) => `Continue ${title}`,
  unfinishedGames: 'Unfinished games',
  giveUp: (title) => `Give up ${title}`,
  leaveTitle: 'Leave this game?',
  leaveText: (title) => `Your game in progress (${title}) will count as not won.`,
  dropText: (title) => `Your game in progress (${title}) will not be kept.`,
  noUndo: 'Moves cannot be taken back here.',
  dealCancelled: 'The new deal was cancelled.',
  noDaily: 'The daily deal could not be loaded.',
  leave: 'Leave game',

  dailyDeal: 'Daily Deal',
  playToday: 'Play today’s deal',
  dailyStreak: (days) => `Streak: ${count(days, 'day')}`,
  day: (date, won) => (won ? `${date}, won` : date),
  unfinishedDay: (date) => `${date}, unfinished`,
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
};
