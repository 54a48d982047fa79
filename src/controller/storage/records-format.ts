// The `records` entry has the shape that the first release reads and adds to: totals, for the rules that it knows. It
// also carries a copy of the ledger, which that release drops when it writes.
import { parseRules } from 'forty-thieves';
import { attempt, check, isAmount, isFields, isListOf, isOptional, isText, type Fields } from '../base/checks.js';
import { digest } from '../base/values.js';
import { isDate } from '../game/dates.js';
import { latestTime, markOf, merge, talliesOf, type Fact, type Ledger, type Summary } from '../records/ledger.js';
import { isTally, type Tally } from '../records/tally.js';
import type { Format } from './entry.js';

export interface StoredRecords {
  /** Whatever is not understood among them is written back as it was. */
  readonly tallies: Fields;
  readonly days: readonly string[];
  /** The marks of the latest facts, by which an older script knows not to count a game again. */
  readonly counted: readonly string[];
  readonly ledger?: Ledger;
}

/** Kept inside each tally, where an older script leaves it alone: the counts as we wrote them. */
interface Written {
  readonly stamp: string;
  readonly played: number;
  readonly streak: number;
  readonly unaided: number;
  readonly hinted: number;
}

const MOST_MARKS = 60;
const NOTHING_WRITTEN = { played: 0, streak: 0, unaided: 0, hinted: 0 };

const isFact = (value: unknown): value is Fact =>
  isFields(value) &&
  [value.game, value.rules, value.origin].every(isText) &&
  (value.what === 'played' || value.what === 'won' || value.what === 'left') &&
  isAmount(value.at) &&
  [value.timeMs, value.moves].every((amount) => isOptional(amount, isAmount));

const isSummary = (value: unknown): value is Summary =>
  isFields(value) &&
  isText(value.origin) &&
  isAmount(value.at) &&
  isFields(value.tallies) &&
  Object.values(value.tallies).every(isTally);

const isWritten = (value: unknown): value is Written =>
  isFields(value) && isText(value.stamp) && [value.played, value.streak, value.unaided, value.hinted].every(isAmount);

export const LEDGER: Format<Ledger> = {
  version: 1,
  parse({ era, origin, summaries, facts, days }) {
    check(isAmount(era) && isText(origin) && isListOf(days, isDate));
    check(isListOf(summaries, isSummary) && isListOf(facts, isFact));
    return { era, origin, summaries, facts, days };
  },
  write: (ledger) => ledger,
};

export const RECORDS: Format<StoredRecords> = {
  version: 1,
  parse(fields) {
    const { tallies, days, counted, ledger } = fields;
    check(isFields(tallies) && isListOf(days, isText) && isListOf(counted, isText));
    return { ...fields, tallies, days, counted, ledger: attempt(() => LEDGER.parse(ledger as Fields)) };
  },
  write: (records) => records,
};

const isUnderstood = (entry: [string, unknown]): entry is [string, Tally & { written?: unknown }] =>
  isTally(entry[1]) && !!attempt(() => parseRules(entry[0]));

/** The ledger, with whatever an older script has counted in the totals. */
export function withOlderCounts(ledger: Ledger, records: StoredRecords): Ledger {
  const at = latestTime(ledger) + 1;
  const summaries = Object.entries(records.tallies)
    .filter(isUnderstood)
    .flatMap(([rules, tally]): Summary[] => {
      // Totals that we have never written are known by their oldest mark, which outlasts the next games.
      const { stamp, played, streak, unaided, hinted } = isWritten(tally.written)
        ? tally.written
        : { ...NOTHING_WRITTEN, stamp: digest(records.counted[0] ?? JSON.stringify(tally)) };
      const added: Tally = {
        played: Math.max(0, tally.played - played),
        streak: tally.streak,
        bestStreak: tally.bestStreak,
        unaided: { ...tally.unaided, won: Math.max(0, tally.unaided.won - unaided) },
        hinted: { ...tally.hinted, won: Math.max(0, tally.hinted.won - hinted) },
      };
      const changed = added.played + added.unaided.won + added.hinted.won > 0 || tally.streak !== streak;
      return changed ? [{ origin: `${stamp} ${rules}`, at, tallies: { [rules]: added } }] : [];
    })
    .filter(({ origin, tallies }) => {
      const known = ledger.summaries.find((summary) => summary.origin === origin);
      return JSON.stringify(known?.tallies) !== JSON.stringify(tallies);
    });
  return merge(ledger, { ...ledger, summaries, days: records.days.filter(isDate) });
}

/** The `records` entry for a ledger. */
export function recordsFor(ledger: Ledger, before: StoredRecords | undefined): StoredRecords {
  const stamp = digest(JSON.stringify(ledger));
  const sameEra = (before?.ledger?.era ?? 0) === ledger.era || !before?.ledger;
  const notUnderstood = Object.entries(before?.tallies ?? {}).filter((entry) => !isUnderstood(entry));
  // One tally of a variant would make the first release take the whole entry for damaged.
  const tallies = Object.entries(talliesOf(ledger))
    .filter(([rules]) => attempt(() => !parseRules(rules).variant))
    .map(([rules, tally]) => {
      const { played, streak, unaided, hinted } = tally;
      const written: Written = { stamp, played, streak, unaided: unaided.won, hinted: hinted.won };
      return [rules, { ...tally, written }];
    });
  const marks = new Set([...(sameEra ? (before?.counted ?? []) : []), ...ledger.facts.map(markOf)]);
  return {
    ...before,
    tallies: Object.fromEntries([...tallies, ...notUnderstood]),
    days: ledger.days,
    counted: [...marks].slice(-MOST_MARKS),
    ledger,
  };
}
