import { FortyThievesError } from 'forty-thieves';
import { Data } from './data.js';
import { isCounted, type Contents, type Entry } from './entries.js';
import { checkGameCount, readExport, writeExport } from './export-file.js';
import { isSave, type Unreadable } from './format.js';
import { Replica, type Shared } from './replica.js';
import { readerOf, type Saved } from './saved.js';
import { Area, isSiteStorage, type StoragePort, type WebStorage } from './storage.js';
import { Sync } from './sync.js';

export interface StoreOptions {
  /** With none, the data lasts as long as the store. */
  readonly storage: StoragePort | undefined;
  /** Holds the data of a site's storage too, for when that cannot be reached. */
  readonly localCopy: WebStorage | undefined;
  readonly key: string;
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
  /** How often move lists have given way for want of room. */
  readonly shortages: number;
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
  /** The storage itself, and then any local copy. */
  readonly #replicas: Replica[];
  readonly #syncs: Sync[];
  #listener = (): void => {};
  #lastTime = 0;

  constructor(options: StoreOptions) {
    const { storage, localCopy, key, now } = options;
    const areas = storage ? [new Area(storage, key)] : [];
    if (localCopy && isSiteStorage(storage)) areas.push(new Area(localCopy, key, storage.id));
    this.#options = options;
    this.#shared = { data: new Data(), lists: new Map(), ownLines: new Set(), now };
    this.#read = readerOf(this.#shared.data, (id) => this.#list(id));
    this.#replicas = areas.map((area) => new Replica(area, this.#shared));
    this.#syncs = this.#replicas.map(
      (replica) =>
        new Sync({
          read: () => this.#readFrom(replica),
          write: () => this.#writeTo(replica),
          changed: () => this.#listener(),
        }),
    );
  }

  get saved(): Saved {
    return this.#read();
  }

  get status(): Status {
    const [main, copy, replica] = [this.#syncs.at(0), this.#syncs.at(1), this.#replicas.at(0)];
    const where = replica?.area.local ? 'browser' : copy && !copy.failing ? 'kept-locally' : 'site';
    return {
      tried: main?.tried ?? true,
      triedCopy: copy?.tried ?? true,
      isRead: main?.isRead ?? true,
      failing: main?.failing ? where : undefined,
      unreadable: this.#replicas.flatMap(({ unreadable }) => [...unreadable]),
      shortages: replica?.lists.shortages ?? 0,
    };
  }

  /** The one listener hears when something has been read, and when the status changes. */
  listen(listener: () => void): void {
    this.#listener = listener;
  }

  /** `lists` are the move lists of results among the entries. */
  add(entries: readonly NewEntry[], lists: Contents['lists'] = new Map()): void {
    const { ownLines } = this.#shared;
    for (const entry of entries) if (entry.kind === 'line') ownLines.add(entry.id);
    this.#merge({ entries: entries.map((entry) => ({ ...entry, at: entry.at ?? this.#nextTime() })), lists });
  }

  /** Undefined if the list has given way. Rejects if the storage fails. */
  async loadList(id: string): Promise<string | undefined> {
    const list = this.#list(id) ?? (await this.#replicas.at(0)?.lists.load(id));
    if (list) this.#shared.lists.set(id, list);
    return list;
  }

  /** Takes in what others have stored. */
  async refresh(): Promise<void> {
    await Promise.all(this.#syncs.map((sync) => sync.run(true)));
  }

  /** Resolves to whether the storage has everything. */
  async flush(): Promise<boolean> {
    // The local copy goes first, since it may hold what the storage lacks.
    for (const sync of [...this.#syncs].reverse()) await sync.run();
    return !this.status.failing;
  }

  /** Whether failures are tried again by a timer. */
  setRetries(on: boolean): void {
    for (const sync of this.#syncs) sync.setRetries(on);
  }

  /** The page has turned to another storage, whose reader's requests must not carry this one's games. */
  leave(): void {
    this.listen(() => {});
    // With no local copy to wait in, what is unsent can only go on being tried.
    if (this.#replicas.length < 2) return;
    this.#replicas[0].area.shut();
    this.setRetries(false);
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
    if (typeof source === 'string') {
      const file = readExport(source);
      return this.#import(file, file.isOld);
    }
    const other = new Store({ ...this.#options, storage: source, localCopy: undefined });
    other.setRetries(false);
    const added = await this.#import(await other.#contents(), false);
    // Signed-out games become one reader's. Left in the browser, they would go to the next who signs in, too.
    if (isSiteStorage(this.#options.storage) && !isSiteStorage(source) && (await this.flush()))
      other.#replicas[0].empty();
    return added;
  }

  async #import(contents: Contents, isOld: boolean): Promise<number> {
    if (!this.status.tried || !this.status.triedCopy) await this.refresh();
    const { data } = this.#shared;
    const games = [...data.entries, ...contents.entries].flatMap((entry) =>
      entry.kind === 'line' || entry.kind === 'result' ? entry.game : [],
    );
    checkGameCount(new Set(games).size);

    const imported = this.#nextTime();
    const entries = contents.entries.flatMap((entry): Entry | [] => {
      // An older export does not say which versions a result has ended.
      if (entry.kind === 'line') return isOld && data.hasResult(entry.game) ? [] : entry;
      if (entry.kind === 'choice') return data.get('choice', entry.name) ? [] : { ...entry, at: 0 };
      // An import brings back what a reset erased.
      return isCounted(entry) && data.isErased(entry) ? { ...entry, imported } : entry;
    });
    const before = new Set(this.saved.lines.map(({ id }) => id));
    this.#merge({ entries: entries.filter(({ kind }) => kind !== 'reset'), lists: contents.lists });
    return this.saved.lines.filter(({ id, played }) => played && !before.has(id)).length;
  }

  /** Later than every entry, whatever the clocks of other devices say. */
  #nextTime(): number {
    const latest = Math.max(this.#lastTime, Math.min(this.#shared.data.latest, FAR_FUTURE));
    return (this.#lastTime = Math.max(Math.floor(this.#options.now()), latest + 1));
  }

  async #contents(): Promise<Contents> {
    await this.refresh();
    const stored = await this.#replicas
      .at(0)
      ?.lists.loadAll()
      .catch(() => null);
    // What cannot be written is still at hand, and a full storage is a good reason to export.
    if (!this.status.isRead || stored === null) {
      throw new FortyThievesError('unavailable', 'The storage could not be read.');
    }
    const { data } = this.#shared;
    const lists = data.all('result').flatMap(({ id }) => {
      const list = stored?.get(id) ?? this.#list(id);
      return isSave(list) ? [[id, list] as const] : [];
    });
    const isWanted = (entry: Entry): boolean =>
      entry.kind === 'line' ? !!(entry.played || entry.listed || entry.aided) : entry.kind !== 'reset';
    return { entries: [...data.entries].filter(isWanted), lists: new Map(lists) };
  }

  #merge({ entries, lists }: Contents): void {
    const { data } = this.#shared;
    for (const [id, list] of lists) this.#shared.lists.set(id, list);
    const added = entries.filter((entry) => data.add(entry) === entry);
    const wasReset = added.some(({ kind }) => kind === 'reset');
    for (const replica of this.#replicas) {
      if (wasReset) replica.recount();
      else replica.expect(added);
    }
    for (const sync of this.#syncs) void sync.run();
  }

  #list(id: string): string | undefined {
    return this.#replicas.reduce((list, { lists }) => list ?? lists.atHand(id), this.#shared.lists.get(id));
  }

  async #writeTo(replica: Replica): Promise<void> {
    const { shortages } = replica.lists;
    await replica.write((id) => this.#list(id));
    if (replica.lists.shortages > shortages) this.#listener();
  }

  async #readFrom(replica: Replica): Promise<void> {
    const items = await replica.area.read(replica.area.prefix);
    // Whoever has cleared the browser's storage does not want the records back.
    if (!items.size && replica === this.#replicas[0] && replica.area.local) replica.forgetRecords();
    replica.takeIn(items);
    this.#replicas.forEach((other, index) => {
      if (other === replica || !this.#syncs[index].isRead) return;
      other.recount();
      void this.#syncs[index].run();
    });
  }
}
