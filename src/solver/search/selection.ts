import { SLOTS, type Board } from './board.js';
import { STRIDE } from './budget.js';
import type { Layer } from './layer.js';
import { highestBit, scramble } from './packing.js';
import type { Queue } from './queue.js';

/** What a position loses from its score each time that its crowd doubles. */
const CROWD_COST = 12;
const CROWDS = 1024;

/**
 * Chooses the positions that go on to the next draw. The best scores alone would fill the beam with near copies. So of
 * a kind, which has freed the same cards however it has placed them, only the best goes on. And a crowd, which has the
 * same cards buried in its columns, finds each further place harder to get.
 */
export class Selection {
  survivors: number[] = [];
  private readonly kinds = new Set<number>();
  private readonly crowds = new Int32Array(CROWDS);
  /** 1 for a position that is back in the queue, with its crowd's cost taken off. */
  declare private readonly waiting: Uint8Array;
  declare private readonly board: Board;

  constructor(board: Board, capacity: number) {
    this.board = board;
    this.waiting = new Uint8Array(capacity);
  }

  restart(layer: Layer): void {
    this.survivors = [];
    this.kinds.clear();
    this.crowds.fill(0);
    this.waiting.fill(0, 0, layer.size);
  }

  /** Considers some more of the layer's positions, from the queue. False when the choice is made. */
  advance(layer: Layer, queue: Queue, places: number): boolean {
    const { board, kinds, survivors, waiting } = this;
    for (let turn = 0; turn < STRIDE; turn++) {
      if (!queue.size || survivors.length >= places) return false;
      const id = queue.pop();
      if (waiting[id]) {
        survivors.push(id);
        continue;
      }
      layer.load(id);
      const crowd = crowdOf(board);
      if (kinds.size === kinds.add(kindOf(board, crowd)).size) continue;
      waiting[id] = 1;
      queue.push(id, layer.scores[id] - CROWD_COST * highestBit(++this.crowds[crowd & (CROWDS - 1)]));
    }
    return true;
  }
}

function crowdOf({ columns, table }: Board): number {
  let crowd = 0;
  for (let pile = 0; pile < columns.length; pile++) crowd = (crowd + scramble(table.buried(columns[pile]))) | 0;
  return crowd;
}

function kindOf({ cells, firstColumn, up }: Board, crowd: number): number {
  let kind = scramble(crowd ^ up);
  for (let cell = SLOTS; cell < firstColumn; cell++) kind = scramble(kind ^ cells[cell]);
  // Small enough for a Set to hold without allocating.
  return kind >> 1;
}
