// Storage format 2: entries as rows, grouped by kind. A player of many years must fit in a browser's five megabytes.
import { FortyThievesError, loadGame, parseRules } from 'forty-thieves';
import { check, isAmount, isDate, isFields, isFlag, isName, isText, isTime, optional, type Fields } from './checks.js';
import type { Entry, EntryOf, Grade, Kind, Wins } from './entries.js';

export const VERSION = 2;

/** As in the engine, which refuses a longer save. */
const LONGEST_SAVE = 1_000_000;
/** The lines and ends of one game are compared with each other, so a stranger must not choose how many there are. */
const MOST_LINES = 100;

type Test = (value: unknown) => boolean;

export const isSave = (value: unknown): value is string => isText(value) && value.length <= LONGEST_SAVE;

export function checkedSave(save: unknown): string {
  check(isText(save));
  if (!isSave(save)) throw new FortyThievesError('too-large', 'A game is too large: the limit is 1 MB.');
  return save;
}

const isVersion: Test = (value) => isFields(value) && Object.values(value).every(isAmount);
const isGrade = (value: unknown): value is Grade => value === 1 || value === 2 || value === 3;
const isDigits = (value: unknown): value is string => isText(value) && /^\d{1,30}$/.test(value);
const isWins = (value: unknown): value is Wins =>
  isFields(value) &&
  isAmount(value.won) &&
  Object.entries(value).every(([name, amount]) => ['won', 'timeMs', 'moves'].includes(name) && isAmount(amount));

const [maybeFlag, maybeName, maybeAmount, maybeTime] = [isFlag, isName, isAmount, isTime].map(optional<unknown>);

const GAME = {
  game: isName,
  rules: isName,
  moves: isAmount,
  timeMs: isAmount,
  hints: isAmount,
  undos: isAmount,
  deal: optional(isDigits),
  date: optional(isDate),
  aided: maybeFlag,
  grade: optional(isGrade),
  position: maybeName,
};

/** The columns of each kind of row, in their stored order. A reset comes first, since it decides which others stand. */
const COLUMNS: { readonly [K in Kind]: Readonly<Record<Exclude<keyof EntryOf<K>, 'kind'>, Test>> } = {
  reset: { at: isTime },
  choice: { at: isTime, name: isName, value: (value) => isFlag(value) || isName(value) || isAmount(value) },
  end: { at: isTime, game: isName, version: isVersion },
  result: { at: isTime, id: isName, won: isFlag, ...GAME, cost: maybeAmount, since: maybeTime },
  start: { at: isTime, game: isName, name: isName, rules: isName, since: maybeTime },
  line: {
    at: isTime,
    id: isName,
    version: isVersion,
    save: isSave,
    page: isName,
    table: isName,
    ...GAME,
    played: maybeFlag,
    closed: maybeFlag,
    listed: maybeFlag,
    practice: maybeFlag,
    source: maybeName,
    plan: optional(isSave),
  },
  fact: {
    at: isTime,
    name: isName,
    what: (value) => value === 'played' || value === 'won' || value === 'left',
    rules: isName,
    origin: isName,
    aided: maybeFlag,
    timeMs: maybeAmount,
    moves: maybeAmount,
    since: maybeTime,
  },
  total: {
    at: isTime,
    origin: isName,
    rules: isName,
    played: isAmount,
    streak: isAmount,
    bestStreak: isAmount,
    unaided: isWins,
    hinted: isWins,
    since: maybeTime,
  },
};

export const KINDS = Object.keys(COLUMNS) as Kind[];

/** What is absent is null, and is left off the end. */
export function rowOf(entry: Entry): unknown[] {
  const row = Object.keys(COLUMNS[entry.kind]).map((name) => (Reflect.get(entry, name) as unknown) ?? null);
  return row.slice(0, row.findLastIndex((cell) => cell !== null) + 1);
}

/** An entry of just the fields that its kind has. Throws if one is wrong. */
export function entryOf<K extends Kind>(kind: K, fields: Fields): EntryOf<K> {
  const entry: Record<string, unknown> = { kind };
  for (const [name, isRight] of Object.entries<Test>(COLUMNS[kind])) {
    const value = fields[name] ?? undefined;
    check(isRight(value));
    if (value !== undefined) entry[name] = value;
  }
  return entry as unknown as EntryOf<K>;
}

export function writeEntries(entries: Iterable<Entry>): Fields {
  const rows: Partial<Record<Kind, unknown[]>> = {};
  for (const entry of entries) (rows[entry.kind] ??= []).push(rowOf(entry));
  return { version: VERSION, ...rows };
}

/** Throws unless all of it can be read, since what is rewritten in part is lost in part. */
export function readEntries({ version, ...rows }: Fields): Entry[] {
  checkVersion(version, VERSION);
  check(Object.keys(rows).every((kind) => Object.hasOwn(COLUMNS, kind)));
  const entries = KINDS.flatMap((kind) => {
    const list = rows[kind] ?? [];
    const names = Object.keys(COLUMNS[kind]);
    check(Array.isArray(list));
    return list.map((row: unknown) => {
      check(Array.isArray(row) && row.length <= names.length);
      return entryOf(kind, Object.fromEntries(row.map((cell: unknown, index) => [names[index], cell])));
    });
  });
  checkLines(entries);
  // A past game is checked against the rules only when it is opened, which most never are.
  for (const entry of entries) if (entry.kind === 'line') check(parseRules(entry.rules) && loadGame(entry.save));
  return entries;
}

export function checkLines(entries: readonly Entry[]): void {
  const counts = new Map<string, number>();
  for (const entry of entries) {
    if (entry.kind !== 'line' && entry.kind !== 'end') continue;
    const count = (counts.get(entry.game) ?? 0) + 1;
    if (count > MOST_LINES) throw new FortyThievesError('too-large', `A game may have at most ${MOST_LINES} lines.`);
    counts.set(entry.game, count);
  }
}

export function checkVersion(version: unknown, known: number): void {
  if (isAmount(version) && version > known) {
    throw new FortyThievesError('save-too-new', 'The data is from a newer version of the game.');
  }
  check(version === known);
}

/** Why stored text could not be read. */
export type Unreadable = 'damaged' | 'tooNew';

export const reasonOf = (error: unknown): Unreadable =>
  error instanceof FortyThievesError && error.code === 'save-too-new' ? 'tooNew' : 'damaged';

export function parseFields(text: unknown): Fields {
  check(isText(text));
  const fields: unknown = JSON.parse(text);
  check(isFields(fields));
  return fields;
}
