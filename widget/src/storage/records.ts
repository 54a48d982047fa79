import { formatRules, parseRules } from 'forty-thieves';
import type { Round } from './rounds.js';
import { check, isAmount, isText, type Format, type Store } from './store.js';

/** Wins of one kind, with the best among them. */
export interface Wins {
  won: number;
  timeMs?: number;
  moves?: number;
}

/** The records of one rule set. */
export interface Tally {
  played: number;
  streak: number;
  bestStreak: number;
  unaided: Wins;
  hinted: Wins;
}

export interface Records {
  /** By the rules' name or mix. */
  tallies: Record<string, Tally>;
  /** The dates whose daily deal has been won. */
  days: string[];
  /** What was last counted, so that a game that is open in two tabs counts once. */
  counted: string[];
}

export type Best = 'timeMs' | 'moves';

const MOST_REMEMBERED = 60;

const RECORDS: Format<Records> = {
  version: 1,
  parse(fields) {
    const { tallies, days, counted } = fields as unknown as Records;
    check(days.every(isText) && counted.every(isText) && tallies.constructor === Object);
    for (const [rules, { played, streak, bestStreak, unaided, hinted }] of Object.entries(tallies)) {
      parseRules(rules);
      const wins = [unaided, hinted].flatMap(({ won, timeMs = 0, moves = 0 }) => [won, timeMs, moves]);
      check([played, streak, bestStreak, ...wins].every(isAmount));
    }
    return { tallies, days, counted };
  },
};

export const emptyTally = (): Tally => ({
  played: 0,
  streak: 0,
  bestStreak: 0,
  unaided: { won: 0 },
  hinted: { won: 0 },
});

export function readRecords(store: Store): Records {
  return store.read('records', RECORDS) ?? { tallies: {}, days: [], counted: [] };
}

export const resetRecords = (store: Store): void => store.write('records', RECORDS);

/** Reads afresh before each write, since another tab may have added records of its own. */
function countOnce(store: Store, round: Round, what: string, count: (tally: Tally, records: Records) => void): void {
  const records = readRecords(store);
  const mark = `${round.id} ${what}`;
  if (records.counted.includes(mark)) return;
  records.counted = [...records.counted, mark].slice(-MOST_REMEMBERED);
  count((records.tallies[formatRules(round.game.state.rules)] ??= emptyTally()), records);
  store.write('records', RECORDS, records);
}

export function countPlayed(store: Store, round: Round): void {
  if (!round.played) countOnce(store, round, 'played', (tally) => tally.played++);
  round.played = true;
}

export function countGivenUp(store: Store, round: Round): void {
  if (round.played && !round.won) countOnce(store, round, 'left', (tally) => (tally.streak = 0));
}

/** Returns the bests that the win set. */
export function countWon(store: Store, round: Round): Best[] {
  const bests: Best[] = [];
  if (round.won) return bests;
  round.won = true;
  countOnce(store, round, 'won', (tally, { days }) => {
    const wins = round.hints ? tally.hinted : tally.unaided;
    wins.won++;
    // The records may have been reset since this game began.
    tally.played = Math.max(tally.played, tally.hinted.won + tally.unaided.won);
    tally.bestStreak = Math.max(tally.bestStreak, ++tally.streak);
    if (round.date && !days.includes(round.date)) days.push(round.date);

    // A position may begin a move from the end, which no whole deal could match.
    if (!round.game.deal) return;
    const result = { timeMs: round.timeMs, moves: round.game.state.moves };
    for (const best of Object.keys(result) as Best[]) {
      if (result[best] < Math.min(wins[best] ?? Infinity, tally.unaided[best] ?? Infinity)) bests.push(best);
      wins[best] = Math.min(result[best], wins[best] ?? Infinity);
    }
  });
  return bests;
}
