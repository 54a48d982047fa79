import { sameData } from '../base/values.js';
import type { Entry } from './entry.js';
import type { Kept, Saver } from './saver.js';

/** A change that does no harm if it is made twice. */
type Edit<T> = (value: T) => T;
type Merge<T> = (stored: T, earlier: T) => T;

/** A write is looked at again this often, in case another tab wrote over it at the same moment. */
const MOST_WRITES = 3;

/** A stored value that changes by small edits. Each is made to what is stored at the time, so others' edits are kept. */
export class Edited<T> implements Kept {
  readonly #entry: Entry<T>;
  readonly #saver: Saver;
  readonly #empty: T;
  readonly #unsaved: Edit<T>[] = [];
  readonly #merge: Merge<T> | undefined;
  /** What we last found stored, once our edits were in it. */
  #saved: T | undefined;
  #value: T;

  /** An `empty` value is not stored. With `merge`, whatever a slower writer has wiped out is put back. */
  constructor(entry: Entry<T>, saver: Saver, empty: T, merge?: Merge<T>) {
    this.#merge = merge;
    this.#entry = entry;
    this.#saver = saver;
    this.#value = this.#empty = empty;
  }

  /** What is stored, with the edits that are not yet. It is the same object until it changes. */
  get value(): T {
    return this.#value;
  }

  edit(edit: Edit<T>): void {
    this.#unsaved.push(edit);
    this.#value = edit(this.#value);
    void this.#saver.sync(this);
  }

  async sync(): Promise<void> {
    const count = this.#unsaved.length;
    for (let writes = 0; ; writes++) {
      const found = await this.#entry.read();
      const stored = found ?? this.#empty;
      // An entry that is gone has been cleared on purpose.
      const whole = found && this.#saved && found !== this.#saved ? this.#merge?.(found, this.#saved) : undefined;
      const wanted = this.#unsaved.slice(0, count).reduce((value, edit) => edit(value), whole ?? stored);
      const shown = this.#unsaved.slice(count).reduce((value, edit) => edit(value), wanted);
      if (!sameData(shown, this.#value)) this.#value = shown;
      if (wanted === stored || sameData(wanted, stored)) {
        this.#saved = found;
        this.#unsaved.splice(0, count);
        return;
      }
      if (writes === MOST_WRITES) throw new Error('The storage does not keep what is written.');
      await this.#entry.write(sameData(wanted, this.#empty) ? undefined : wanted);
    }
  }
}
