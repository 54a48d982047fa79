import { CELLS } from './board.js';
import { COLUMNS, scramble } from './packing.js';

/** Copies a position between two rows of cells. For so few, a loop beats `set` and makes no garbage. */
export function copyCells(from: Int32Array, start: number, to: Int32Array, at: number): void {
  for (let cell = 0; cell < CELLS; cell++) to[at + cell] = from[start + cell];
}

/**
 * A set of positions, numbered as they are added. The order of the columns does not count.
 * Positions are compared in full, so a hash collision costs time and never loses one.
 */
export class Positions {
  size = 0;
  private readonly cells: Int32Array;
  /** Open addressing: the number of a position plus one, or 0 for a free bucket. */
  private readonly buckets: Int32Array;

  constructor(capacity: number) {
    this.cells = new Int32Array(capacity * CELLS);
    this.buckets = new Int32Array(2 << (32 - Math.clz32(capacity - 1)));
  }

  /** Empties the set. An old position can still be loaded until its number is given out again. */
  clear(): void {
    this.size = 0;
    this.buckets.fill(0);
  }

  load(id: number, cells: Int32Array): void {
    copyCells(this.cells, id * CELLS, cells, 0);
  }

  /** Adds a position, if it is new, and says whether it was. The caller keeps to the capacity. */
  add(cells: Int32Array): boolean {
    const buckets = this.buckets;
    const mask = buckets.length - 1;
    let hash = 0;
    for (let cell = 0; cell < COLUMNS; cell++) hash = (hash + scramble(cells[cell])) | 0;
    for (let cell = COLUMNS; cell < CELLS; cell++) hash = (hash + scramble(cells[cell] ^ (cell << 24))) | 0;
    for (; buckets[hash & mask]; hash++) {
      if (this.isStoredAt((buckets[hash & mask] - 1) * CELLS, cells)) return false;
    }
    copyCells(cells, 0, this.cells, this.size * CELLS);
    buckets[hash & mask] = ++this.size;
    return true;
  }

  private isStoredAt(start: number, cells: Int32Array): boolean {
    const stored = this.cells;
    for (let cell = COLUMNS; cell < CELLS; cell++) {
      if (stored[start + cell] !== cells[cell]) return false;
    }
    for (let pile = 0; pile < COLUMNS; pile++) {
      const column = cells[pile];
      if (stored[start + pile] === column) continue;
      let surplus = 0;
      for (let other = 0; other < COLUMNS; other++) {
        surplus += +(cells[other] === column) - +(stored[start + other] === column);
      }
      if (surplus) return false;
    }
    return true;
  }
}
