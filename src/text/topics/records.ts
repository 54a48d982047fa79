import { count } from './grammar.js';

/** Records, past games and the result. */
export interface RecordWords {
  // Records
  tally: readonly [
    played: string,
    won: string,
    wonWithHints: string,
    winRate: string,
    streak: string,
    bestStreak: string,
    bestTime: string,
    fewestMoves: string,
  ];
  percent(share: number): string;
  withHints(best: string): string;
  /** Heads the plot of the latest reviewed games. */
  givenAway: string;
  /** Follows `plotted`. The later half of those games is set beside the earlier. */
  trend: Readonly<Record<'less' | 'same' | 'more', string>>;
  /** A bar of the plot, in a game that shows no percentages. */
  besideAverage: Readonly<Record<'less' | 'same' | 'more', string>>;
  plotted(games: number): string;
  reset: string;
  resetText: string;

  // Past games
  pastGames: string;
  /** Turning the pages of a long list of games. */
  pages: readonly [later: string, page: string, earlier: string];
  pastResult(won: boolean, moves: number, time: string): string;
  pastHelp(hints: number, undos: number): string;
  tryAgain: string;

  // The result
  winTitle: string;
  moves: string;
  hints: string;
  undos: string;
  newBest: Readonly<Record<'timeMs' | 'moves', string>>;
}

export const records: RecordWords = {
  tally: ['Played', 'Won', 'Won with hints', 'Win rate', 'Current streak', 'Best streak', 'Best time', 'Fewest moves'],
  percent: (share) => share.toLocaleString('en', { style: 'percent' }),
  withHints: (best) => `${best} with hints`,
  givenAway: 'Chance given away per game',
  trend: { less: 'Lately you give away less.', same: 'It is about level.', more: 'Lately you give away more.' },
  besideAverage: { less: 'Less than your average', same: 'About your average', more: 'More than your average' },
  plotted: (games) => (games > 1 ? `Your last ${games} reviewed games, oldest first.` : 'Your one reviewed game.'),
  reset: 'Reset records',
  resetText: 'This erases all records, past games and the calendar of days won. It cannot be undone.',

  pastGames: 'Past games',
  pages: ['Later games', 'Page', 'Earlier games'],
  pastResult: (won, moves, time) =>
    won ? `Won in ${count(moves, 'move')}, ${time}` : `Not won: ${count(moves, 'move')}, ${time}`,
  pastHelp: (hints, undos) => `${count(hints, 'hint')}, ${count(undos, 'undo')}`,
  tryAgain: 'Try again',

  winTitle: 'You won!',
  moves: 'Moves',
  hints: 'Hints',
  undos: 'Undos',
  newBest: { timeMs: 'New best time!', moves: 'New best: fewest moves!' },
};
