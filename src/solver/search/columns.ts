import {
  EMPTY,
  SUITS,
  buildsOn,
  columnOf,
  entryOf,
  lengthOf,
  suitOf,
  topOf,
  type Build,
  type Column,
  type Face,
} from './packing.js';

// An entry is a row of these fields.
/** The column that is left when the top card goes. */
const UNDER = 0;
/** The column that is left when the whole run goes. */
const BURIED = 1;
/** For each suit, the column that its card of the next rank down makes, or 0 until that is first asked for. */
const BUILT = 2;
const FIELDS = BUILT + SUITS;

/** The first entries are columns of one card, each numbered by its face. */
const FIRST_FREE = 64;
const FIRST_CAPACITY = 256;
/** A search stops here, short of the doubling that would take the table past 6 MB. */
const MOST_ENTRIES = 250_000;

/**
 * Every column that a search has met, each stored once. So a column is one integer under any build, equal columns are
 * equal integers, and what is worked out about a column can be remembered.
 */
export class ColumnTable {
  private fields = new Int32Array(FIRST_CAPACITY * FIELDS);
  private size = FIRST_FREE;
  private readonly build: Build;

  constructor(build: Build) {
    this.build = build;
  }

  get full(): boolean {
    return this.size > MOST_ENTRIES;
  }

  /** The column of these cards, bottom first. A card that lies face down is in no run until it has been on top. */
  deal(faces: readonly Face[], faceDown: number): Column {
    return faces.reduce((column, face, height) => {
      const joins = !height || (height > faceDown && buildsOn(this.build, face, topOf(column)));
      return joins ? this.put(column, face) : this.add(column, column, face, 1);
    }, EMPTY);
  }

  /** The column with one more card, which must build on it. */
  put(column: Column, face: Face): Column {
    if (!column) return columnOf(face, face, 1);
    const field = entryOf(column) * FIELDS + BUILT + suitOf(face);
    if (!this.fields[field]) {
      const built = this.add(column, this.buried(column), face, lengthOf(column) + 1);
      this.fields[field] = built;
    }
    return this.fields[field];
  }

  /** The column `onto`, with the top cards of another moved to it. */
  carry(from: Column, count: number, onto: Column): Column {
    return this.put(count > 1 ? this.carry(this.under(from), count - 1, onto) : onto, topOf(from));
  }

  /** The column without its top card. */
  under(column: Column): Column {
    return this.fields[entryOf(column) * FIELDS + UNDER];
  }

  /** The column without so many of its top cards. */
  without(column: Column, count: number): Column {
    for (; count > 0; count--) column = this.under(column);
    return column;
  }

  /** The column without its run. */
  buried(column: Column): Column {
    return this.fields[entryOf(column) * FIELDS + BURIED];
  }

  height(column: Column): number {
    let height = 0;
    for (; column; column = this.buried(column)) height += lengthOf(column);
    return height;
  }

  private add(under: Column, buried: Column, top: Face, length: number): Column {
    const start = this.size * FIELDS;
    if (start === this.fields.length) {
      const larger = new Int32Array(2 * start);
      larger.set(this.fields);
      this.fields = larger;
    }
    this.fields[start + UNDER] = under;
    this.fields[start + BURIED] = buried;
    return columnOf(this.size++, top, length);
  }
}
