/** A game that has been won or given up. */
export interface PastGame {
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly won: boolean;
  /** The digits of its number. A game from a position has none. */
  readonly deal?: string;
  readonly date?: string;
  /** As `formatRules` writes them. */
  readonly rules: string;
  readonly moves: number;
  readonly timeMs: number;
  readonly hints: number;
  readonly undos: number;
  /** An engine save. A game of many thousands of turns keeps only its deal. */
  readonly save: string;
}

export interface History {
  /** As in the ledger: a reset begins a new era. */
  readonly era: number;
  /** The latest first. */
  readonly games: readonly PastGame[];
}

export const EMPTY_HISTORY: History = { era: 0, games: [] };

export const LONGEST_PAST_SAVE = 5000;
const MOST_GAMES = 50;

/** Each game is listed once, and as won if it was won anywhere. */
export function withGames(history: History, added: readonly PastGame[]): History {
  const games = new Map(history.games.map((game) => [game.id, game]));
  for (const game of added) {
    const listed = games.get(game.id);
    if (!listed || (game.won && !listed.won)) games.set(game.id, game);
  }
  const latestFirst = [...games.values()].sort((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1));
  return { era: history.era, games: latestFirst.slice(0, MOST_GAMES) };
}

export function mergeHistories(one: History, other: History): History {
  if (one.era !== other.era) return one.era > other.era ? one : other;
  return withGames(one, other.games);
}
