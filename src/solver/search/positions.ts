import { UP, type Board } from './board.js';
import { ALL_PILES } from './moves.js';
import { FOUNDATION, scramble, type Column } from './packing.js';

/**
 * A set of one board's positions, numbered as they are added. The order of the columns does not count.
 * Positions are compared in full, so a hash collision costs time and never loses one.
 */
export class Positions {
  size = 0;
  declare private readonly cells: Int32Array;
  declare private readonly firstColumn: number;
  declare private readonly stored: Int32Array;
  declare private readonly hashes: Int32Array;
  /** Open addressing: the number of a position plus one, or 0 for a free bucket. */
  declare private readonly buckets: Int32Array;

  constructor(board: Board, capacity: number) {
    this.cells = board.cells;
    this.firstColumn = board.firstColumn;
    this.stored = new Int32Array(capacity * board.cells.length);
    this.hashes = new Int32Array(capacity);
    this.buckets = new Int32Array(2 << (32 - Math.clz32(capacity - 1)));
  }

  clear(): void {
    this.size = 0;
    this.buckets.fill(0);
  }

  /** Puts a position on the board. For so few cells, a loop beats `set` and makes no garbage. */
  load(id: number): void {
    const { cells, stored } = this;
    const start = id * cells.length;
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = stored[start + cell];
  }

  /** Adds the board's position, if it is new, and says whether it was. The caller keeps to the capacity. */
  add(): boolean {
    const { buckets, cells, firstColumn, hashes, stored } = this;
    const start = this.size * cells.length;
    let hash = 0;
    for (let cell = 0; cell < firstColumn; cell++) hash = scramble(hash ^ (stored[start + cell] = cells[cell]));
    for (let cell = firstColumn; cell < cells.length; cell++) {
      hash = (hash + scramble((stored[start + cell] = cells[cell]))) | 0;
    }
    const mask = buckets.length - 1;
    let bucket = hash & mask;
    for (; buckets[bucket]; bucket = (bucket + 1) & mask) {
      const other = buckets[bucket] - 1;
      if (hashes[other] === hash && this.isOnBoard(other)) return false;
    }
    hashes[this.size] = hash;
    buckets[bucket] = ++this.size;
    return true;
  }

  /**
   * Whether the set seems to hold what a position becomes when two of its columns change. This is quick, since it goes
   * by the hash alone, and so it is wrong now and then: a proof must not use it.
   */
  seemsToHold(id: number, from: Column, left: Column, onto: Column, built: Column): boolean {
    const { buckets, hashes } = this;
    const hash = (hashes[id] - scramble(from) + scramble(left) - scramble(onto) + scramble(built)) | 0;
    const mask = buckets.length - 1;
    for (let bucket = hash & mask; buckets[bucket]; bucket = (bucket + 1) & mask) {
      if (hashes[buckets[bucket] - 1] === hash) return true;
    }
    return false;
  }

  /** A bit for each pile where the board differs from a position. An emptied column can help any move: all count. */
  changesSince(id: number): number {
    const { cells, firstColumn, stored } = this;
    const start = id * cells.length;
    let piles = cells[UP] === stored[start + UP] ? 0 : 1 << FOUNDATION;
    for (let cell = firstColumn; cell < cells.length; cell++) {
      if (cells[cell] !== stored[start + cell]) piles |= cells[cell] ? 1 << (cell - firstColumn) : ALL_PILES;
    }
    return piles;
  }

  private isOnBoard(id: number): boolean {
    const { cells, firstColumn, stored } = this;
    const start = id * cells.length;
    for (let cell = 0; cell < cells.length; cell++) {
      const value = cells[cell];
      if (stored[start + cell] === value) continue;
      if (cell < firstColumn) return false;
      let surplus = 0;
      for (let other = firstColumn; other < cells.length; other++) {
        if (cells[other] === value) surplus++;
        if (stored[start + other] === value) surplus--;
      }
      if (surplus) return false;
    }
    return true;
  }
}
