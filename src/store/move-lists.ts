// The moves of past games are most of what is stored, and the least needed.
import { attempt } from './checks.js';
import type { Result } from './entries.js';
import { isSave } from './format.js';
import { isOutOfRoom, type Area } from './storage.js';

/** The share of the lists that gives way at a time, so that a full storage is not searched at every move. */
const GIVES_WAY = 0.1;
/** A list longer than this, of many thousands of turns, takes no other's room. */
const LONG_LIST = 20_000;
/** As many requests as a browser makes of one server at a time. */
const AT_ONCE = 6;

/** Does some work for each item, a few at a time. */
export async function inBatches<T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) {
    await Promise.all(items.slice(start, start + AT_ONCE).map(work));
  }
}

/** The move lists in one storage. A result's id is the digest of its list, so whoever writes one writes the same. */
export class MoveLists {
  /** How often lists have given way to something else, or have found no room. */
  shortages = 0;
  readonly #area: Area;
  readonly #oldestFirst: () => readonly Result[];

  /** `oldestFirst` gives the results whose lists may be stored, in the order in which those give way. */
  constructor(area: Area, oldestFirst: () => readonly Result[]) {
    this.#area = area;
    this.#oldestFirst = oldestFirst;
  }

  /** A list that can be had without waiting. */
  atHand(id: string): string | undefined {
    const list = attempt(() => this.#area.local?.getItem(this.#key(id)));
    return isSave(list) ? list : undefined;
  }

  async load(id: string): Promise<string | undefined> {
    const list = (await this.#area.read(this.#key(id))).get('');
    return isSave(list) ? list : undefined;
  }

  loadAll(): Promise<Map<string, unknown>> {
    return this.#area.read(this.#area.listPrefix);
  }

  /** Writes what a browser has room for, the latest first. */
  async write(results: readonly Result[], listOf: (id: string) => string | undefined): Promise<void> {
    const latestFirst = [...results].sort((one, other) => other.at - one.at);
    if (!this.#area.local) {
      return inBatches(latestFirst, async ({ id }) => {
        const list = listOf(id);
        if (list) await this.#area.write(this.#key(id), list);
      });
    }
    for (const { id, at } of latestFirst) {
      const list = listOf(id);
      if (!list) continue;
      try {
        await this.makingRoom(() => this.#area.write(this.#key(id), list), list.length > LONG_LIST ? 0 : at);
      } catch (error) {
        if (!isOutOfRoom(error)) throw error;
        this.shortages++;
        if (list.length <= LONG_LIST) return;
      }
    }
  }

  remove(ids: readonly string[]): Promise<void> {
    return inBatches(ids, (id) => this.#area.remove(this.#key(id)));
  }

  /** Tries a write until it fits, as lists from before some time give way to it, the oldest first. */
  async makingRoom(write: () => Promise<void>, before = Infinity): Promise<void> {
    for (;;) {
      try {
        return await write();
      } catch (error) {
        if (!isOutOfRoom(error)) throw error;
        const older = this.#oldestFirst().filter(({ id, at }) => at < before && this.atHand(id));
        if (!older.length) throw error;
        const oldest = older.slice(0, Math.ceil(older.length * GIVES_WAY));
        await this.remove(oldest.map(({ id }) => id));
        this.shortages++;
      }
    }
  }

  #key(id: string): string {
    return this.#area.listPrefix + id;
  }
}
