import { FortyThievesError } from 'forty-thieves';
import { Data } from './data.js';
import type { Contents, Entry } from './entries.js';
import { readExport, writeExport } from './export-file.js';
import { isSave, type Unreadable } from './format.js';
import { entriesToAdd } from './importing.js';
import { DAY_MS } from './keys.js';
import { Replica, type Shared } from './replica.js';
import { readerOf, type Saved } from './saved.js';
import { Area, isSiteStorage, type SiteStorage, type StoragePort, type WebStorage } from './storage.js';

export interface StoreOptions {
  /** With none, the data lasts as long as the store. */
  readonly storage: StoragePort | undefined;
  /** Holds the data of a site's storage too, for when that cannot be reached. */
  readonly localCopy: WebStorage | undefined;
  readonly key: string;
  /** Nothing is read until this has settled: the last writes of the store that this one follows. */
  readonly after?: Promise<void>;
  now(): number;
}

/** How the storage is doing. */
export interface Status {
  /** Whether its first read has ended, well or badly, and that of the local copy. */
  readonly tried: boolean;
  readonly triedCopy: boolean;
  readonly isRead: boolean;
  /** While writes fail: whether the storage is the browser's or a site's, or whether the local copy has them. */
  readonly failing: 'browser' | 'site' | 'kept-locally' | undefined;
  /** The keys that have been left untouched. */
  readonly unreadable: readonly (readonly [key: string, reason: Unreadable])[];
  /** Whether move lists have given way for want of room. */
  readonly isShort: boolean;
}

type Untimed<E> = E extends Entry ? Omit<E, 'at'> & { readonly at?: number } : never;

/** An entry to add. With no time, it is the latest. */
export type NewEntry = Untimed<Entry>;

/** A stranger's time must leave room for ours below the latest that can be stored. */
const FAR_FUTURE = Date.UTC(9000, 0);

/** One player's games, records and settings. Reading it never waits, and changing it writes in the background. */
export class Store {
  readonly #options: StoreOptions;
  readonly #shared: Shared;
  readonly #read: () => Saved;
  readonly #main: Replica | undefined;
  readonly #copy: Replica | undefined;
  readonly #replicas: readonly Replica[];
  #listener = (): void => {};
  #lastTime = 0;

  constructor(options: StoreOptions) {
    const { storage, localCopy, key, now, after } = options;
    const shared: Shared = {
      data: new Data(),
      lists: new Map(),
      ownLines: new Set(),
      now,
      after,
      list: (id) => shared.lists.get(id) ?? this.#main?.lists.atHand(id) ?? this.#copy?.lists.atHand(id),
      wasRead: (replica) => this.#replicas.forEach((other) => other !== replica && other.catchUp()),
      changed: () => this.#listener(),
    };
    this.#options = options;
    this.#shared = shared;
    this.#read = readerOf(shared.data, shared.list);
    this.#main = storage && new Replica(new Area(storage, key), shared);
    if (localCopy && isSiteStorage(storage)) this.#copy = new Replica(new Area(localCopy, key, storage.id), shared);
    this.#replicas = [this.#copy ?? [], this.#main ?? []].flat();
  }

  get saved(): Saved {
    return this.#read();
  }

  get status(): Status {
    const [main, copy] = [this.#main, this.#copy];
    const failing = main?.sync.failing;
    const where = main?.area.local ? 'browser' : copy && !copy.sync.failing ? 'kept-locally' : 'site';
    return {
      tried: main?.sync.tried ?? true,
      triedCopy: copy?.sync.tried ?? true,
      isRead: main?.sync.isRead ?? true,
      failing: failing ? where : undefined,
      unreadable: this.#replicas.flatMap(({ unreadable }) => [...unreadable]),
      // A list that gives way in the local copy is missed only if the site cannot be given it.
      isShort: !!main?.lists.shortages || (!!failing && !!copy?.lists.shortages),
    };
  }

  /** The one listener hears when something has been read, and when the status changes. */
  listen(listener: () => void): void {
    this.#listener = listener;
  }

  /** Takes another object for the same reader's storage. */
  use(storage: SiteStorage): void {
    this.#main?.area.use(storage);
  }

  /** `lists` are the move lists of results among the entries. */
  add(entries: readonly NewEntry[], lists: Contents['lists'] = new Map()): void {
    for (const entry of entries) if (entry.kind === 'line') this.#shared.ownLines.add(entry.id);
    this.#merge({ entries: entries.map((entry) => this.#timed(entry)), lists });
  }

  /** Undefined if the list has given way. Rejects if the storage fails. */
  async loadList(id: string): Promise<string | undefined> {
    const list = this.#shared.list(id) ?? (await this.#main?.lists.load(id));
    if (list) this.#shared.lists.set(id, list);
    return list;
  }

  /** Takes in what others have stored. */
  async refresh(): Promise<void> {
    await Promise.all(this.#replicas.map(({ sync }) => sync.run(true)));
  }

  /** Resolves to whether the storage has everything. The local copy goes first, since it may hold what that lacks. */
  async flush(): Promise<boolean> {
    for (const { sync } of this.#replicas) await sync.run();
    return !this.#main?.sync.failing;
  }

  /** Whether failures are tried again by a timer. */
  setRetries(on: boolean): void {
    for (const { sync } of this.#replicas) sync.setRetries(on);
  }

  /** The page has turned to another storage. Resolves when the browser's own has what it was due. */
  async leave(): Promise<void> {
    const [main, copy] = [this.#main, this.#copy];
    this.listen(() => {});
    if (main?.area.local) await main.sync.run();
    if (!main || !copy) return;
    // The next reader's session must not carry this one's games, so they wait in the local copy, if it takes them.
    main.area.isShut = true;
    await copy.sync.run();
    main.area.isShut = !copy.sync.failing;
    this.setRetries(copy.sync.failing);
    if (copy.sync.failing) void main.sync.run();
  }

  /** @throws {FortyThievesError} `unavailable`, since a file with games missing would be worse than none */
  async export(): Promise<string> {
    return writeExport(await this.#contents());
  }

  /**
   * Adds the text of an export, or what another storage holds. Resolves to the number of games in progress added.
   * @throws {FortyThievesError} `too-large`, `save-too-new`, `bad-save`, `unavailable`
   */
  async import(source: string | StoragePort): Promise<number> {
    if (typeof source === 'string') return this.#import(readExport(source));
    const other = new Store({ ...this.#options, storage: source, localCopy: undefined });
    other.setRetries(false);
    const added = await this.#import(await other.#contents());
    if (!isSiteStorage(this.#options.storage) || isSiteStorage(source)) return added;
    // Signed-out games become one reader's. Left in the browser, they would go to the next who signs in, too.
    if ((await this.flush()) || (this.status.failing === 'kept-locally' && !this.status.isShort)) other.#main?.empty();
    return added;
  }

  async #import(source: Contents): Promise<number> {
    if (!this.status.isRead) await this.flush();
    const entries = entriesToAdd(source, this.#shared.data, this.#nextTime(), !this.status.isRead);
    const before = new Set(this.saved.lines.map(({ id }) => id));
    this.#merge({ entries, lists: source.lists });
    for (const replica of this.#replicas) replica.restoreLists(source.lists.keys());
    return this.saved.lines.filter(({ id, played }) => played && !before.has(id)).length;
  }

  async #contents(): Promise<Contents> {
    await this.refresh();
    const stored = await this.#main?.lists.loadAll().catch(() => null);
    // What cannot be written is still at hand, and a full storage is a good reason to export.
    if (!this.status.isRead || stored === null) {
      throw new FortyThievesError('unavailable', 'The storage could not be read.');
    }
    const { data } = this.#shared;
    const lists = data.all('result').flatMap(({ id }) => {
      const list = stored?.get(id) ?? this.#shared.list(id);
      return isSave(list) ? [[id, list] as const] : [];
    });
    const isWanted = (entry: Entry): boolean =>
      entry.kind === 'line' ? !!(entry.played || entry.listed || entry.aided) : entry.kind !== 'reset';
    return { entries: [...data.entries].filter(isWanted), lists: new Map(lists) };
  }

  #merge({ entries, lists }: Contents): void {
    for (const [id, list] of lists) this.#shared.lists.set(id, list);
    const added = entries.filter((entry) => this.#shared.data.add(entry) === entry);
    for (const replica of this.#replicas) replica.add(added);
  }

  #timed(entry: NewEntry): Entry {
    if (entry.at !== undefined) return { ...entry, at: entry.at };
    const [now, at] = [this.#options.now(), this.#nextTime()];
    // A result's time is shown, so it keeps its own even if another device's clock has run far ahead.
    return entry.kind === 'result' && at - now > DAY_MS ? { ...entry, at: now, since: at } : { ...entry, at };
  }

  /** Later than every entry, whatever the clocks of other devices say. */
  #nextTime(): number {
    const latest = Math.max(this.#lastTime, Math.min(this.#shared.data.latest, FAR_FUTURE));
    return (this.#lastTime = Math.max(Math.floor(this.#options.now()), latest + 1));
  }
}
