import { check, isAmount, isFields, isOptional, isText, type Fields } from '../base/checks.js';
import type { StoragePort, World } from '../base/ports.js';
import type { Timers } from '../base/timers.js';
import { isDate } from '../game/dates.js';
import { EMPTY_HISTORY, mergeHistories, type History, type PastGame } from '../records/history.js';
import { Edited } from './edited.js';
import { Entry, type Format, type Store, type Unreadable } from './entry.js';
import type { PlaceOwner } from './place.js';
import { RecordBook } from './record-book.js';
import { Saver, type Kept } from './saver.js';
import { Shelf } from './shelf.js';

/** Only what the player chose is stored, so that the rest follows the page. What we do not understand is kept. */
const SETTINGS: Format<Fields> = {
  version: 1,
  parse({ chosen }) {
    check(isFields(chosen));
    return chosen;
  },
  write: (chosen) => ({ chosen }),
};

const isPastGame = (value: unknown): value is PastGame =>
  isFields(value) &&
  [value.id, value.rules, value.save].every(isText) &&
  [value.at, value.moves, value.timeMs, value.hints, value.undos].every(isAmount) &&
  typeof value.won === 'boolean' &&
  isOptional(value.deal, isText) &&
  isOptional(value.date, isDate);

export const HISTORY: Format<History> = {
  version: 1,
  parse({ era, games }) {
    check(isAmount(era) && Array.isArray(games));
    return { era, games: games.filter(isPastGame) };
  },
  write: (history) => history,
};

export interface LibraryOwner extends Pick<PlaceOwner, 'overtaken'> {
  /** Something has been read or written, or has failed to be. */
  changed(): void;
  passedOver(reason: Unreadable): void;
}

/** All that is stored under one storage key. Reading it never waits, and changing it writes in the background. */
export class Library {
  readonly saver: Saver;
  readonly shelf: Shelf;
  readonly records: RecordBook;
  readonly history: Edited<History>;
  readonly settings: Edited<Fields>;
  readonly #unread = new Set<string>();

  constructor(port: StoragePort, storageKey: string, timers: Timers, world: World, owner: LibraryOwner) {
    const prefix = storageKey ? `forty-thieves/${encodeURIComponent(storageKey)}:` : 'forty-thieves:';
    const store: Store = { port, prefix, timers, unread: this.#unread, passedOver: owner.passedOver };
    this.saver = new Saver(timers, owner.changed);
    this.shelf = new Shelf(store, this.saver, world, owner.overtaken);
    this.records = new RecordBook(store, this.saver, world);
    this.history = new Edited(new Entry(store, 'history', HISTORY), this.saver, EMPTY_HISTORY, mergeHistories);
    this.settings = new Edited(new Entry(store, 'settings', SETTINGS), this.saver, {});
  }

  /** False if some entry could not be read, so that what we know may be only part of what is stored. */
  get isWhole(): boolean {
    return this.#unread.size === 0;
  }

  async sync(...things: readonly Kept[]): Promise<void> {
    await Promise.all(things.map((kept) => this.saver.sync(kept)));
  }

  /** Takes in all but the games themselves. */
  refresh(): Promise<void> {
    return this.sync(this.settings, this.records, this.history, this.shelf.list);
  }
}
