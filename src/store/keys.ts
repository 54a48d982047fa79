// Which keys there are, and which may be deleted. Three rules keep every entry safe without a lock:
//
// 1. A key is written by one writer only. A part is written once, and a line until it is closed.
// 2. A key is deleted only if nobody will write it again, and each of its entries is needless or is under a greater key.
// 3. A new part is greater than every key that its writer has seen.
import type { Data } from './data.js';
import type { Entry, Line } from './entries.js';

/** The entries under each key. */
export type Values = ReadonlyMap<string, readonly Entry[]>;

const LINE = 'line:';
const PART = 'part:';
const RANK_DIGITS = 6;

export const DAY_MS = 86_400_000;
/** A writer takes a new key after a day, so a line that was never closed is safe to delete after a week. */
export const KEY_LIFE_MS = DAY_MS;
const ABANDONED_MS = 7 * DAY_MS;

/** A part is filled up to about thirty games, or 4 kB. */
const PART_SIZE = 60;
const LINE_SIZE = 10;

export const isCurrentKey = (key: string): boolean => key.startsWith(LINE) || key.startsWith(PART);

export const lineKey = (unique: string): string => LINE + unique;

export const partKey = (rank: number, unique: string): string =>
  `${PART}${rank.toString(36).padStart(RANK_DIGITS, '0')}.${unique}`;

export const rankOfKey = (key: string): number =>
  (key.startsWith(PART) && parseInt(key.slice(PART.length, PART.length + RANK_DIGITS), 36)) || 0;

const sizeOf = (entries: readonly Entry[]): number =>
  entries.reduce((size, { kind }) => size + (kind === 'line' ? LINE_SIZE : 1), 0);

/** The entries that each key is needed for. */
function neededFor(values: Values, data: Data): Map<string, Entry[]> {
  const unseen = new Set(data.entries);
  const greatestFirst = [...values.keys()].sort().reverse();
  return new Map(greatestFirst.map((key) => [key, values.get(key)?.filter((entry) => unseen.delete(entry)) ?? []]));
}

/** The keys that may be deleted, if the storage has every entry of the data. */
export function needlessKeys(values: Values, data: Data, now: number): string[] {
  const mayChange = (line: Line): boolean => !data.isClosed(line) && now - line.at < ABANDONED_MS;
  const isOpen = (key: string): boolean =>
    key.startsWith(LINE) && !!values.get(key)?.some((entry) => entry.kind === 'line' && mayChange(entry));
  return [...neededFor(values, data)].flatMap(([key, entries]) => (entries.length || isOpen(key) ? [] : key));
}

/** Entries in parts. If there is room they take in the smallest stored part, so that keys stay few. */
export function partsFor(entries: readonly Entry[], values: Values, data: Data): Entry[][] {
  const [smallest = []] = [...neededFor(values, data)]
    .flatMap(([key, needed]) => (key.startsWith(PART) && needed.length ? [needed] : []))
    .sort((one, other) => sizeOf(one) - sizeOf(other));
  if (sizeOf(entries) + sizeOf(smallest) <= PART_SIZE) return [[...new Set([...smallest, ...entries])]];

  const parts: Entry[][] = [];
  for (const entry of entries) {
    const last = parts.at(-1);
    if (last && sizeOf(last) < PART_SIZE) last.push(entry);
    else parts.push([entry]);
  }
  return parts;
}
