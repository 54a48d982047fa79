// Totals and streaks are never stored. They are worked out from the set of results, so nothing can count twice.
import { nameOf, type Fact, type Result, type Start, type Tally, type Total, type Wins } from './entries.js';
import { DAILY, recordName } from './ids.js';

/** By the rules, as `formatRules` writes them. */
export type Tallies = Readonly<Record<string, Tally>>;

/** A record that a win can set. */
export type Best = 'timeMs' | 'moves';

/** What finished games add up to. */
export interface Finished {
  /** One result for each game, the latest first. */
  readonly results: readonly Result[];
  readonly tallies: Tallies;
  /** The dates whose daily deal has been won, in order. */
  readonly days: readonly string[];
  /** The record names of the games that have been counted as played, and as won. */
  readonly played: ReadonlySet<string>;
  readonly won: ReadonlySet<string>;
}

const BESTS: readonly Best[] = ['timeMs', 'moves'];

const EMPTY_TALLY: Tally = { played: 0, streak: 0, bestStreak: 0, unaided: { won: 0 }, hinted: { won: 0 } };

function addWins(one: Wins, other: Wins): Wins {
  const sum: { -readonly [Name in keyof Wins]: Wins[Name] } = { won: one.won + other.won };
  for (const best of BESTS) {
    const least = Math.min(one[best] ?? Infinity, other[best] ?? Infinity);
    if (least < Infinity) sum[best] = least;
  }
  return sum;
}

/** A position may begin a move from the end, which no whole deal could match. */
const winOf = ({ deal, timeMs, moves }: Pick<Result, 'deal' | Best>): Wins =>
  deal ? { won: 1, timeMs, moves } : { won: 1 };

/** The bests that a win sets. One with help must also beat those without. */
export function bestsSet(result: Pick<Result, 'deal' | 'aided' | Best>, before: Tally = EMPTY_TALLY): Best[] {
  const toBeat = result.aided ? addWins(before.unaided, before.hinted) : before.unaided;
  return BESTS.filter((best) => (winOf(result)[best] ?? Infinity) < (toBeat[best] ?? Infinity));
}

function factsOf(result: Result): Fact[] {
  const { at, rules, won, aided } = result;
  const { timeMs, moves } = winOf(result);
  const name = recordName(result);
  return [
    { kind: 'fact', what: 'played', at, name, rules },
    { kind: 'fact', what: won ? 'won' : 'left', at, name, rules, aided, timeMs, moves },
  ];
}

function add(tally: Tally, item: Fact | Total): Tally {
  if (item.kind === 'total') {
    return {
      played: tally.played + item.played,
      streak: item.streak,
      bestStreak: Math.max(tally.bestStreak, item.bestStreak),
      unaided: addWins(tally.unaided, item.unaided),
      hinted: addWins(tally.hinted, item.hinted),
    };
  }
  if (item.what === 'played') return { ...tally, played: tally.played + 1 };
  if (item.what === 'left') return { ...tally, streak: 0 };
  const kind = item.aided ? 'hinted' : 'unaided';
  const streak = tally.streak + 1;
  const wins = addWins(tally[kind], { won: 1, timeMs: item.timeMs, moves: item.moves });
  return { ...tally, streak, bestStreak: Math.max(tally.bestStreak, streak), [kind]: wins };
}

/** A game is listed once: by its first win, or else as it was last given up. */
function onePerGame(results: readonly Result[]): Result[] {
  const oldestFirst = [...results].sort((one, other) => one.at - other.at || (one.id < other.id ? -1 : 1));
  const kept = new Map<string, Result>();
  for (const result of oldestFirst) if (!kept.get(result.game)?.won) kept.set(result.game, result);
  return oldestFirst.filter((result) => kept.get(result.game) === result);
}

export function addUp(allResults: readonly Result[], facts: readonly Fact[], totals: readonly Total[]): Finished {
  const results = onePerGame(allResults);
  const summedUntil = new Map<string | undefined, number>([['', Infinity]]);
  for (const { origin, at } of totals) summedUntil.set(origin, Math.max(summedUntil.get(origin) ?? 0, at));

  const counted = { played: new Set<string>(), won: new Set<string>(), left: new Set<string>() };
  for (const { what, name, origin, at } of facts) if (at <= (summedUntil.get(origin) ?? -1)) counted[what].add(name);
  // A stored fact knows more of its game than the result that was migrated beside it.
  const stored = new Set(facts.map(nameOf));
  const derived = results.flatMap(factsOf).filter((fact) => !stored.size || !stored.has(nameOf(fact)));
  const items = [...totals, ...facts, ...derived].sort((one, other) => one.at - other.at);
  // A game that is won in one place was not given up, whatever another place thought.
  for (const item of items) if (item.kind === 'fact' && item.what === 'won') counted.left.add(item.name);

  const tallies = new Map<string, Tally>();
  for (const item of items) {
    if (item.kind === 'fact') {
      if (counted[item.what].has(item.name)) continue;
      counted[item.what].add(item.name);
    }
    tallies.set(item.rules, add(tallies.get(item.rules) ?? EMPTY_TALLY, item));
  }
  const { played, won } = counted;
  const days = [...won].flatMap((name) => (name.startsWith(DAILY) ? name.slice(DAILY.length) : [])).sort();
  return { results: results.reverse(), tallies: Object.fromEntries(tallies), days, played, won };
}

/** The tallies, with the games that are still in progress counted as played. */
export function withStarts({ tallies, played }: Finished, starts: readonly Start[]): Tallies {
  const sums = new Map(Object.entries(tallies));
  for (const [name, rules] of new Map(starts.map(({ name, rules }) => [name, rules]))) {
    const tally = sums.get(rules) ?? EMPTY_TALLY;
    if (!played.has(name)) sums.set(rules, { ...tally, played: tally.played + 1 });
  }
  return Object.fromEntries(sums);
}
