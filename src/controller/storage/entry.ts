import { isFields, isText, type Fields } from '../base/checks.js';
import type { StoragePort } from '../base/ports.js';
import type { Timers } from '../base/timers.js';

/** A kind of stored entry. `parse` throws if the fields are not what this version writes. */
export interface Format<T> {
  readonly version: number;
  parse(fields: Fields): T;
  write(value: T): object;
}

/** Why an entry was passed over. */
export type Unreadable = 'damaged' | 'tooNew';

/** One storage key's share of a storage. */
export interface Store {
  readonly port: StoragePort;
  readonly prefix: string;
  readonly timers: Timers;
  /** The keys whose last read failed. */
  readonly unread: Set<string>;
  passedOver(reason: Unreadable): void;
}

/** A storage that takes longer than this is taken to have failed. */
const ANSWER_MS = 20_000;
/** More than any entry that we write: a save of the longest game is a third of it. */
const LONGEST_TEXT = 2_000_000;
/** A storage that gives rubbish for every key must not be asked for ever. */
const MOST_PASSED_OVER = 8;

/**
 * A versioned value under one key. Text that cannot be read is never overwritten: it stays where it is, and our own
 * goes under the same key with a `~` added.
 */
export class Entry<T> {
  readonly #store: Store;
  readonly #format: Format<T>;
  readonly #usualKey: string;
  #key: string;
  /** The last text that was read or written, which need not be checked again. */
  #last: { readonly text: string; readonly value: T } | undefined;
  #writing = false;

  constructor(store: Store, name: string, format: Format<T>) {
    this.#store = store;
    this.#format = format;
    this.#usualKey = this.#key = store.prefix + name;
  }

  async read(): Promise<T | undefined> {
    const { unread } = this.#store;
    try {
      const value = await this.#find();
      unread.delete(this.#usualKey);
      return value;
    } catch (error) {
      unread.add(this.#usualKey);
      throw error;
    }
  }

  async #find(): Promise<T | undefined> {
    let passedOver: Unreadable | undefined;
    for (let tildes = 0; tildes <= MOST_PASSED_OVER; tildes++) {
      const key = this.#usualKey + '~'.repeat(tildes);
      const text: unknown = await this.#answer(this.#store.port.getItem(key));
      if (text == null) {
        if (passedOver) this.#store.passedOver(passedOver);
        this.#key = key;
        return undefined;
      }
      const parsed = this.#parse(text);
      if ('value' in parsed) {
        this.#key = key;
        return parsed.value;
      }
      passedOver = parsed.reason;
    }
    this.#store.passedOver('damaged');
    throw new Error(`Nothing under ${this.#usualKey} can be read.`);
  }

  /** Follows a `read`, which finds the key. With no value, removes the entry. */
  async write(value: T | undefined): Promise<void> {
    // A write that is still on its way could land after this one, and undo it.
    if (this.#writing) throw new Error(`An earlier write of ${this.#key} has not ended.`);
    const { port } = this.#store;
    const { version, write } = this.#format;
    const last = value === undefined ? undefined : { value, text: JSON.stringify({ version, ...write(value) }) };
    const written = last ? port.setItem(this.#key, last.text) : port.removeItem(this.#key);
    this.#last = last;
    this.#writing = true;
    await this.#answer(Promise.resolve(written).finally(() => (this.#writing = false)));
  }

  async #answer<A>(answer: A | PromiseLike<A>): Promise<A> {
    const wait = answer instanceof Object && (await this.#store.timers.within(ANSWER_MS, Promise.resolve(answer)));
    if (wait === 'late') throw new Error('The storage did not answer.');
    return answer;
  }

  #parse(text: unknown): { readonly value: T } | { readonly reason: Unreadable } {
    if (this.#last && this.#last.text === text) return this.#last;
    if (!isText(text) || text.length > LONGEST_TEXT) return { reason: 'damaged' };
    try {
      const fields: unknown = JSON.parse(text);
      if (!isFields(fields) || typeof fields.version !== 'number') return { reason: 'damaged' };
      if (fields.version !== this.#format.version) {
        return { reason: fields.version > this.#format.version ? 'tooNew' : 'damaged' };
      }
      this.#last = { text, value: this.#format.parse(fields) };
      return this.#last;
    } catch (error) {
      return { reason: isFields(error) && error.code === 'save-too-new' ? 'tooNew' : 'damaged' };
    }
  }
}
