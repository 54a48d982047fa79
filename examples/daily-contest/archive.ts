// Stands in for the site's database, with a JSON file for each reader and for each day.
import { createHash, randomInt } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findWinnableDeal } from 'forty-thieves/solver';
import { Refused } from './http.js';
import type { Reader } from './readers.js';

/** About what a browser allows a site in `localStorage`. */
const MOST_CHARACTERS = 5_000_000;
const RULES = 'hard';

export interface Winner extends Reader {
  /** Counted by the server's own replay. */
  readonly moves: number;
  /** As the reader's browser reported it. */
  readonly timeMs: number;
}

export interface DailyGame {
  readonly deal: number;
  readonly rules: string;
}

export class Archive {
  readonly #folder: string;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.#folder = folder;
  }

  /** A day's deal is drawn when it is first asked for, so nobody can know it sooner. The solver has won it. */
  gameOf(date: string): DailyGame {
    const known = this.#read<DailyGame>(`game-${date}.json`);
    if (known) return known;
    const found = findWinnableDeal({ rules: RULES, from: randomInt(1e12, 1e14) });
    if (!found) throw new Refused(503, 'The deal is not ready. Try again.');
    return this.#write(`game-${date}.json`, { deal: found.deal, rules: RULES });
  }

  /** What the widget has stored for a reader. To the server it is only text. */
  itemsOf(reader: Reader): [key: string, value: string][] {
    return this.#read(fileOf(reader, 'items')) ?? [];
  }

  /** With no value, removes the item. */
  setItem(reader: Reader, key: string, value?: string): void {
    const items = this.itemsOf(reader).filter(([other]) => other !== key);
    if (value !== undefined) items.push([key, value]);
    if (JSON.stringify(items).length > MOST_CHARACTERS) throw new Refused(413, 'This reader has no room left.');
    this.#write(fileOf(reader, 'items'), items);
  }

  /** The fewest moves first. A tie goes to whoever was listed first, since the time cannot be checked. */
  winnersOf(date: string): Winner[] {
    return (this.#read<Winner[]>(`winners-${date}.json`) ?? []).sort((one, other) => one.moves - other.moves);
  }

  /** A reader's first win of the day stands, so it does no harm to send one twice. */
  addWinner(date: string, winner: Winner): void {
    const winners = this.winnersOf(date);
    if (!winners.some(({ id }) => id === winner.id)) this.#write(`winners-${date}.json`, [...winners, winner]);
    this.#write(fileOf(winner, 'days'), [...new Set(this.daysOf(winner)).add(date)]);
  }

  /** The days on which a reader is listed. */
  daysOf(reader: Reader): string[] {
    return this.#read(fileOf(reader, 'days')) ?? [];
  }

  #read<Data>(name: string): Data | undefined {
    const file = join(this.#folder, name);
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  }

  /** The rename is one step, so a server that is stopped leaves no half of a file. */
  #write<Data>(name: string, data: Data): Data {
    const file = join(this.#folder, name);
    writeFileSync(`${file}.new`, JSON.stringify(data));
    renameSync(`${file}.new`, file);
    return data;
  }
}

/** A name may hold any character, so it is never part of a path. */
const fileOf = ({ id }: Reader, kind: string): string =>
  `${kind}-${createHash('sha256').update(id).digest('hex')}.json`;
