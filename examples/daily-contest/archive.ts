// Stands in for the site's database, with a JSON file for each reader and for each day.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refused } from './http.js';

/** About what a browser allows a site in `localStorage`. */
const MOST_CHARACTERS = 5_000_000;

export interface Winner {
  readonly name: string;
  /** Counted by the server's own replay. */
  readonly moves: number;
  /** As the reader's browser reported it. */
  readonly timeMs: number;
}

export class Archive {
  readonly #folder: string;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true });
    this.#folder = folder;
  }

  /** What the widget has stored for a reader. To the server it is only text. */
  itemsOf(reader: string): Map<string, string> {
    return new Map(this.#read<[key: string, value: string]>(fileOf(reader)));
  }

  /** With no value, removes the item. */
  setItem(reader: string, key: string, value?: string): void {
    const items = this.itemsOf(reader);
    if (value === undefined) items.delete(key);
    else items.set(key, value);
    const text = JSON.stringify([...items]);
    if (text.length > MOST_CHARACTERS) throw new Refused(413, 'This reader has no room left.');
    this.#write(fileOf(reader), text);
  }

  /** The fewest moves first. A tie goes to whoever won first, since the time cannot be checked. */
  winnersOf(date: string): Winner[] {
    return this.#read<Winner>(`winners-${date}.json`).sort((one, other) => one.moves - other.moves);
  }

  /** A reader's first win of the day stands. */
  addWinner(date: string, winner: Winner): void {
    const winners = this.winnersOf(date);
    if (winners.some(({ name }) => name === winner.name)) return;
    this.#write(`winners-${date}.json`, JSON.stringify([...winners, winner]));
  }

  #read<Item>(name: string): Item[] {
    const file = join(this.#folder, name);
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
  }

  /** The rename is one step, so a server that is stopped leaves no half of a file. */
  #write(name: string, text: string): void {
    const file = join(this.#folder, name);
    writeFileSync(`${file}.new`, text);
    renameSync(`${file}.new`, file);
  }
}

/** A name may hold any character, so it is never part of a path. */
const fileOf = (reader: string): string => `reader-${createHash('sha256').update(reader).digest('hex')}.json`;
