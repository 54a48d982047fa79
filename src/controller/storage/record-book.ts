import { newId, type World } from '../base/ports.js';
import { sameData } from '../base/values.js';
import { compact, EMPTY_LEDGER, latestTime, merge, withFact, type Fact, type Ledger } from '../records/ledger.js';
import { Entry, type Store } from './entry.js';
import { LEDGER, RECORDS, recordsFor, withOlderCounts, type StoredRecords } from './records-format.js';
import type { Kept, Saver } from './saver.js';

type Edit = (ledger: Ledger) => Ledger;

/** Writers that keep meeting each other give way after this many rounds, and try again later. */
const MOST_ROUNDS = 12;

/**
 * The stored ledger. A storage has no locks, so a slow write from another tab can land on top of ours. The ledger is
 * therefore stored twice, and each write of one copy is followed by a read of the other: the slow writer finds there
 * what it has overwritten, and puts it back.
 */
export class RecordBook implements Kept {
  readonly #records: Entry<StoredRecords>;
  readonly #copy: Entry<Ledger>;
  readonly #saver: Saver;
  readonly #world: World;
  readonly #origin: string;
  readonly #unsaved: Edit[] = [];
  /** All that has ever been read from storage. */
  #known = EMPTY_LEDGER;
  #ledger = EMPTY_LEDGER;

  constructor(store: Store, saver: Saver, world: World) {
    this.#records = new Entry(store, 'records', RECORDS);
    this.#copy = new Entry(store, 'ledger', LEDGER);
    this.#saver = saver;
    this.#world = world;
    this.#origin = newId(world);
  }

  /** What is stored, with what is not yet. It is the same object until it changes. */
  get ledger(): Ledger {
    return this.#ledger;
  }

  add(fact: Omit<Fact, 'at' | 'origin'>): void {
    const at = Math.max(this.#world.now(), latestTime(this.#ledger) + 1);
    this.#edit((ledger) => withFact(ledger, { ...fact, at }, `${this.#origin}${ledger.era.toString(36)}`));
  }

  /** Gives the new era. */
  reset(): number {
    const era = Math.max(this.#world.now(), this.#ledger.era + 1);
    this.#unsaved.fill((ledger) => ledger);
    this.#edit((ledger) => merge(ledger, { ...EMPTY_LEDGER, era }));
    return era;
  }

  /** Adds the ledger of another device, whenever either was reset. */
  import(other: Ledger): void {
    this.#edit((ledger) => merge(ledger, { ...other, era: ledger.era, origin: '' }));
  }

  /** Has the first release's totals written into the ledger, after which they are known by one name for good. */
  settle(): void {
    this.#edit((ledger) => ledger);
  }

  async sync(): Promise<void> {
    const count = this.#unsaved.length;
    let copy = await this.#copy.read();
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const records = await this.#records.read();
      // Whoever has cleared the storage does not want the records back.
      if (!records && !copy && !round) this.#known = EMPTY_LEDGER;
      let wanted = this.#takeIn(count, [copy, records?.ledger], records);
      if (sameData(wanted, records?.ledger ?? EMPTY_LEDGER) && sameData(wanted, copy ?? EMPTY_LEDGER)) {
        this.#unsaved.splice(0, count);
        return;
      }
      // Until there is something of our own to add, the first release's totals stay as they are.
      if (!count && !copy && !records?.ledger) return;

      if (!sameData(wanted, records?.ledger)) await this.#records.write(recordsFor(wanted, records));
      copy = await this.#copy.read();
      wanted = this.#takeIn(count, [copy, wanted]);
      if (!sameData(wanted, copy)) await this.#copy.write((copy = wanted));
    }
    throw new Error('The storage does not keep what is written.');
  }

  #edit(edit: Edit): void {
    this.#unsaved.push(edit);
    this.#ledger = edit(this.#ledger);
    void this.#saver.sync(this);
  }

  /** Merges what has been read, and gives the ledger to store: that, with the first `count` edits. */
  #takeIn(count: number, read: readonly (Ledger | undefined)[], records?: StoredRecords): Ledger {
    for (const ledger of read) if (ledger) this.#known = merge(this.#known, ledger);
    const outdated = records?.ledger && records.ledger.era < this.#known.era;
    // Until they are written, an older script's counts are worked out afresh: it may add to them meanwhile.
    const all = records && !outdated ? withOlderCounts(this.#known, records) : this.#known;
    const wanted = compact(this.#unsaved.slice(0, count).reduce((ledger, edit) => edit(ledger), all));
    const shown = this.#unsaved.slice(count).reduce((ledger, edit) => edit(ledger), wanted);
    if (!sameData(shown, this.#ledger)) this.#ledger = shown;
    return wanted;
  }
}
