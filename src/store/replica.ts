import type { Data } from './data.js';
import type { Entry, Line, Result } from './entries.js';
import { parseFields, readEntries, reasonOf, writeEntries, type Unreadable } from './format.js';
import { randomId } from './ids.js';
import { isCurrentKey, KEY_LIFE_MS, lineKey, needlessKeys, partKey, partsFor, rankOfKey } from './keys.js';
import { migrateStorage } from './migrate.js';
import { inBatches, MoveLists } from './move-lists.js';
import { isOutOfRoom, type Area } from './storage.js';
import { Sync } from './sync.js';

/** Deletions are spread over the game's ordinary requests, unless more keys than this are needless. */
const FEW_KEYS = 8;
/** A read finds the line of the last visit needless. A new part makes the part that it took in so, and a line too. */
const DELETIONS = { afterRead: 1, afterPart: 2 };

/** What a store's replicas share. */
export interface Shared {
  readonly data: Data;
  /** The move lists that have been made, imported or loaded. */
  readonly lists: Map<string, string>;
  /** The ids of the lines that are played here. */
  readonly ownLines: Set<string>;
  /** Reading waits for this. */
  readonly after: Promise<void> | undefined;
  now(): number;
  /** A move list, from wherever it is at hand. */
  list(id: string): string | undefined;
  wasRead(replica: Replica): void;
  /** Something has been read, or the replica's troubles have changed. */
  changed(): void;
}

/** One storage's copy of the data. It writes what that storage lacks, under keys that nobody else writes. */
export class Replica {
  readonly area: Area;
  readonly lists: MoveLists;
  readonly sync: Sync;
  /** The keys that are left untouched, and why. */
  readonly unreadable = new Map<string, Unreadable>();
  readonly #shared: Shared;
  readonly #values = new Map<string, readonly Entry[]>();
  readonly #texts = new Map<string, unknown>();
  readonly #due = new Set<Entry>();
  readonly #dueLists = new Set<string>();
  readonly #lineKeys = new Map<string, { readonly key: string; readonly since: number }>();
  /** Keys of storage format 1, which go once all that they held is written anew. */
  #migrated: readonly string[] = [];
  #rank = 0;
  #mayDelete = 0;

  constructor(area: Area, shared: Shared) {
    this.area = area;
    this.#shared = shared;
    this.lists = new MoveLists(area, () => this.#inOrderOfNeed());
    this.sync = new Sync({ read: () => this.#read(), write: () => this.#write(), changed: shared.changed });
  }

  /** Has entries written that have just been added to the data. */
  add(entries: readonly Entry[]): void {
    if (entries.some(({ kind }) => kind === 'reset')) this.#recount();
    else for (const entry of entries) this.#due.add(entry);
    void this.sync.run();
  }

  /** Has whatever another replica has brought written here too. */
  catchUp(): void {
    if (!this.sync.isRead) return;
    this.#recount();
    void this.sync.run();
  }

  /** Has move lists written that may have given way in a browser's storage. */
  restoreLists(ids: Iterable<string>): void {
    if (this.area.local) for (const id of ids) this.#dueLists.add(id);
  }

  /** Removes from a browser's storage all that was read from it, but for what has been written again since. */
  empty(): void {
    const { local, prefix, listPrefix } = this.area;
    const results = this.#results();
    const unchanged = [...this.#values.keys()].filter((key) => local?.getItem(prefix + key) === this.#texts.get(key));
    for (const key of [...unchanged, ...this.#migrated]) local?.removeItem(prefix + key);
    for (const { id } of results) local?.removeItem(listPrefix + id);
  }

  async #read(): Promise<void> {
    await this.#shared.after;
    const items = await this.area.read(this.area.prefix);
    // Whoever has cleared the browser's storage does not want the records back.
    if (!items.size && this.area.local && !this.area.isCopy) this.#forgetRecords();
    this.#takeIn(items);
    this.#recount();
    this.#shared.wasRead(this);
  }

  /** Takes all that the storage held out of the data, but for the games that are being played here. */
  #forgetRecords(): void {
    const { data, ownLines } = this.#shared;
    const isInPlay = (entry: Entry): boolean => entry.kind === 'line' && ownLines.has(entry.id) && !entry.closed;
    for (const entry of [...this.#values.values()].flat()) if (!isInPlay(entry)) data.remove(entry);
  }

  #takeIn(items: ReadonlyMap<string, unknown>): void {
    const { data, lists } = this.#shared;
    for (const key of this.#texts.keys()) if (!items.has(key)) this.#forget(key);
    for (const [key, text] of items) {
      if (!isCurrentKey(key) || this.#texts.get(key) === text) continue;
      this.#forget(key);
      this.#rank = Math.max(this.#rank, rankOfKey(key));
      this.#texts.set(key, text);
      try {
        const entries = readEntries(parseFields(text)).map((entry) => data.add(entry));
        this.#values.set(key, entries);
      } catch (error) {
        this.unreadable.set(key, reasonOf(error));
      }
    }

    const older = migrateStorage(new Map([...items].filter(([key]) => !isCurrentKey(key))));
    for (const key of this.unreadable.keys()) if (!items.has(key)) this.unreadable.delete(key);
    for (const [key, reason] of older.unreadable) this.unreadable.set(key, reason);
    for (const [id, list] of older.lists) lists.set(id, list);
    for (const entry of older.entries) data.add(entry);
    this.#migrated = older.keys;
    this.#mayDelete = DELETIONS.afterRead;
    // If there is no room for these beside the old keys, there may be once those have gone.
    this.restoreLists(older.lists.keys());
  }

  /** Works out afresh what the storage lacks. A part with erased records in it is to be written again without them. */
  #recount(): void {
    const { data } = this.#shared;
    this.#due.clear();
    for (const entry of data.entries) this.#due.add(entry);
    for (const entries of this.#values.values()) {
      if (!entries.some((entry) => data.isErased(entry))) for (const entry of entries) this.#due.delete(entry);
    }
  }

  /** Writes until nothing is due, and then deletes what is needless. Rejects if the storage fails. */
  async #write(): Promise<void> {
    const { data, ownLines, changed } = this.#shared;
    const { shortages } = this.lists;
    const isOwn = (entry: Entry): entry is Line => entry.kind === 'line' && ownLines.has(entry.id);
    while (this.#due.size) {
      for (const entry of this.#due) if (!data.entries.has(entry)) this.#due.delete(entry);
      const due = [...this.#due];
      const others = due.filter((entry) => !isOwn(entry));
      for (const line of due.filter(isOwn)) await this.#writeLine(line);
      if (others.length) await this.#writeParts(others);
    }
    if (this.#mayDelete) await this.#tidy();
    if (this.#dueLists.size) {
      const lacking = [...this.#dueLists].flatMap((id) =>
        this.lists.atHand(id) ? [] : (data.get('result', id) ?? []),
      );
      await this.lists.write(lacking, this.#shared.list);
      this.#dueLists.clear();
    }
    if (this.lists.shortages > shortages) changed();
  }

  async #writeLine(line: Line): Promise<void> {
    const now = this.#shared.now();
    const before = this.#lineKeys.get(line.id);
    const own = before && now - before.since < KEY_LIFE_MS ? before : { key: lineKey(randomId()), since: now };
    // A request that has failed may still arrive, so its key is never used for a later version.
    if (!this.area.local) this.#lineKeys.delete(line.id);
    await this.lists.makingRoom(() => this.#put(own.key, [line]));
    this.#lineKeys.set(line.id, own);
  }

  async #writeParts(entries: readonly Entry[]): Promise<void> {
    const { data } = this.#shared;
    // Lists go first: whoever finds a result takes its list to be there.
    const results = entries.filter((entry) => entry.kind === 'result');
    if (results.length) {
      const stored = new Set(this.#results().flatMap((result) => (data.isErased(result) ? [] : result.id)));
      await this.lists.write(
        results.filter(({ id }) => !stored.has(id)),
        this.#shared.list,
      );
    }
    for (const part of partsFor(entries, this.#values, data)) {
      await this.#put(partKey(++this.#rank, randomId()), part).catch((error: unknown) => this.#squeezeIn(part, error));
    }
    this.#mayDelete = DELETIONS.afterPart;
  }

  /** In a full browser only what is new is written, and in the place of a line that it has ended: a win needs no room. */
  async #squeezeIn(part: readonly Entry[], error: unknown): Promise<void> {
    if (!this.area.local || !isOutOfRoom(error)) throw error;
    const { data, now } = this.#shared;
    const hasEnded = (entry: Entry): boolean =>
      entry.kind === 'line' && !entry.closed && data.hasEnded(entry.game, entry.version);
    const [id = '', own] =
      [...this.#lineKeys].find(
        ([, { key, since }]) => now() - since < KEY_LIFE_MS && this.#values.get(key)?.every(hasEnded),
      ) ?? [];
    const key = own?.key ?? partKey(++this.#rank, randomId());
    this.#lineKeys.delete(id);
    const due = part.filter((entry) => this.#due.has(entry));
    await this.lists.makingRoom(() => this.#put(key, due));
  }

  async #put(key: string, entries: readonly Entry[]): Promise<void> {
    const text = JSON.stringify(writeEntries(entries));
    await this.area.write(this.area.prefix + key, text);
    this.#texts.set(key, text);
    this.#values.set(key, entries);
    for (const entry of entries) this.#due.delete(entry);
  }

  async #tidy(): Promise<void> {
    const { data, now } = this.#shared;
    // Our own lines go first: nobody else may know that they are closed.
    const own = new Set([...this.#lineKeys.values()].map(({ key }) => key));
    const needless = needlessKeys(this.#values, data, now()).sort((one, other) => +own.has(other) - +own.has(one));
    const hasErased = needless.some((key) => this.#values.get(key)?.some((entry) => data.isErased(entry)));
    const keys = hasErased || needless.length > FEW_KEYS ? needless : needless.slice(0, this.#mayDelete);
    this.#mayDelete = 0;
    if (hasErased) await this.lists.remove(this.#results().flatMap(({ id }) => (data.get('result', id) ? [] : id)));
    await inBatches(keys, async (key) => {
      await this.area.remove(this.area.prefix + key);
      this.#forget(key);
    });
    for (const key of this.#migrated) await this.area.remove(this.area.prefix + key);
    this.#migrated = [];
  }

  /** Erased results first, and then the oldest. */
  #inOrderOfNeed(): Result[] {
    const { data } = this.#shared;
    const erased = this.#results().filter(({ id }) => !data.get('result', id));
    return [...erased, ...data.all('result').sort((one, other) => one.at - other.at)];
  }

  #results(): Result[] {
    return [...this.#values.values()].flat().filter((entry) => entry.kind === 'result');
  }

  #forget(key: string): void {
    this.#values.delete(key);
    this.#texts.delete(key);
    this.unreadable.delete(key);
  }
}
