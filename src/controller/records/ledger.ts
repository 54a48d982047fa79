// Records are kept as facts about single games, not as totals. Two copies of the ledger can then be merged in any order
// and any number of times, and each game still counts once.
import { addTallies, addWins, EMPTY_TALLY, type Tallies, type Tally } from './tally.js';

/** One thing that the records count. A game has each kind at most once. */
export interface Fact {
  readonly game: string;
  readonly what: 'played' | 'won' | 'left';
  readonly rules: string;
  readonly at: number;
  /** The ledger that it was first written in, which tells imported facts from our own. */
  readonly origin: string;
  readonly aided?: boolean;
  readonly timeMs?: number;
  readonly moves?: number;
  readonly date?: string;
}

/** The totals of all the facts of one origin up to a time. They take the facts' place, which keeps the ledger small. */
export interface Summary {
  readonly origin: string;
  readonly at: number;
  readonly tallies: Tallies;
}

export interface Ledger {
  /** When the records were last reset, or 0. A later era replaces an earlier one whole. */
  readonly era: number;
  /** What new facts are marked with. It is empty until the first. */
  readonly origin: string;
  readonly summaries: readonly Summary[];
  /** Oldest first. */
  readonly facts: readonly Fact[];
  /** The dates whose daily deal has been won. */
  readonly days: readonly string[];
}

export const EMPTY_LEDGER: Ledger = { era: 0, origin: '', summaries: [], facts: [], days: [] };

/** Two facts make a game, so this keeps the last sixty games apart. */
const MOST_FACTS = 120;

export const markOf = ({ game, what }: Pick<Fact, 'game' | 'what'>): string => `${game} ${what}`;

export const latestTime = ({ facts, summaries }: Ledger): number =>
  [...facts, ...summaries].reduce((latest, { at }) => Math.max(latest, at), 0);

const gamesIn = ({ tallies }: Summary): number =>
  Object.values(tallies).reduce((sum, { played, unaided, hinted }) => sum + played + unaided.won + hinted.won, 0);

const byText = (one: string, other: string): number => (one < other ? -1 : one > other ? 1 : 0);

/** The first item of each name, in order. */
function distinct<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(nameOf(item)) && seen.add(nameOf(item)));
}

export function merge(one: Ledger, other: Ledger): Ledger {
  if (one.era !== other.era) return one.era > other.era ? one : other;
  const fullestFirst = [...one.summaries, ...other.summaries].sort((a, b) => gamesIn(b) - gamesIn(a) || b.at - a.at);
  const summaries = distinct(fullestFirst, ({ origin }) => origin).sort((a, b) => byText(a.origin, b.origin));
  const summedUntil = new Map(summaries.map(({ origin, at }) => [origin, at]));
  const oldestFirst = [...one.facts, ...other.facts].sort(
    (a, b) => a.at - b.at || byText(markOf(a), markOf(b)) || byText(a.origin, b.origin),
  );
  return {
    era: one.era,
    origin: [one.origin, other.origin].filter(Boolean).sort()[0] ?? '',
    summaries,
    facts: distinct(oldestFirst, markOf).filter(({ origin, at }) => at > (summedUntil.get(origin) ?? -1)),
    days: [...new Set([...one.days, ...other.days])].sort(),
  };
}

/** `origin` is used if the ledger has none yet. */
export function withFact(ledger: Ledger, fact: Omit<Fact, 'origin'>, origin: string): Ledger {
  if (ledger.facts.some((other) => markOf(other) === markOf(fact))) return ledger;
  const own = ledger.origin || origin;
  // A fact that waited long to be stored must not be taken for one that a summary holds.
  const at = Math.max(fact.at, (ledger.summaries.find((summary) => summary.origin === own)?.at ?? 0) + 1);
  const days = fact.what === 'won' && fact.date ? [fact.date] : [];
  return merge(ledger, { era: ledger.era, origin: own, summaries: [], facts: [{ ...fact, at, origin: own }], days });
}

function count(tally: Tally, { what, aided, timeMs, moves }: Fact): Tally {
  if (what === 'played') return { ...tally, played: tally.played + 1 };
  if (what === 'left') return { ...tally, streak: 0 };
  const kind = aided ? 'hinted' : 'unaided';
  const streak = tally.streak + 1;
  const wins = addWins(tally[kind], { won: 1, timeMs, moves });
  return { ...tally, streak, bestStreak: Math.max(tally.bestStreak, streak), [kind]: wins };
}

/** Adds up the summaries and facts that pass a test, in the order of their times. */
export function talliesOf(ledger: Ledger, counts: (item: Fact | Summary) => boolean = () => true): Tallies {
  const won = new Set(ledger.facts.filter(({ what }) => what === 'won').map(({ game }) => game));
  // A game that is won in one place was not given up, whatever another place thought.
  const facts = ledger.facts.filter(({ what, game }) => what !== 'left' || !won.has(game));
  const tallies = new Map<string, Tally>();
  const tallyFor = (rules: string): Tally => tallies.get(rules) ?? EMPTY_TALLY;
  for (const item of [...ledger.summaries, ...facts].filter(counts).sort((a, b) => a.at - b.at)) {
    if ('what' in item) tallies.set(item.rules, count(tallyFor(item.rules), item));
    else
      for (const [rules, tally] of Object.entries(item.tallies)) tallies.set(rules, addTallies(tallyFor(rules), tally));
  }
  return Object.fromEntries(tallies);
}

/** Sums up the oldest facts, if there are too many. The totals stay as they were. */
export function compact(ledger: Ledger): Ledger {
  const oldest = ledger.facts.slice(0, -MOST_FACTS);
  // Each origin's summary ends with its own last fact, since later ones may still come by an import.
  const ends = new Map(oldest.map(({ origin, at }) => [origin, at]));
  const summaries = [...ends].map(([origin, at]): Summary => {
    // A streak runs through the games of every origin.
    const overall = talliesOf(ledger, (item) => item.at <= at);
    const own = Object.entries(talliesOf(ledger, (item) => item.at <= at && item.origin === origin));
    const tallies = own.map(([rules, tally]) => {
      const { streak, bestStreak } = overall[rules];
      return [rules, { ...tally, streak, bestStreak }];
    });
    return { origin, at, tallies: Object.fromEntries(tallies) };
  });
  return summaries.length ? merge(ledger, { ...EMPTY_LEDGER, era: ledger.era, summaries }) : ledger;
}
