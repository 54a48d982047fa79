import type { Board } from './board.js';
import { stepOf, type Move, type Step } from './packing.js';
import { Positions } from './positions.js';

/**
 * The moves that led to a position, last first, each marked with its layer. The draws are left out, since the layers
 * tell them. Trails share their beginnings, and the empty one is undefined.
 */
export type Trail = { readonly step: Step; readonly before: Trail } | undefined;

/** The positions of a beam between one draw and the next, each with its score and the way there. */
export class Layer extends Positions {
  declare readonly scores: Int32Array;
  /** What the moves so far take off the score. */
  declare readonly costs: Int32Array;
  /** A bit for each pile that has changed since the moves between columns were last tried. */
  declare readonly untried: Uint16Array;
  declare private readonly parents: Int32Array;
  declare private readonly arrivals: Uint16Array;
  /** The trails of the positions that the layer began with, which have the first numbers. */
  private entries: Trail[] = [];
  private index = 0;

  constructor(board: Board, capacity: number) {
    super(board, capacity);
    this.scores = new Int32Array(capacity);
    this.costs = new Int32Array(capacity);
    this.untried = new Uint16Array(capacity);
    this.parents = new Int32Array(capacity);
    this.arrivals = new Uint16Array(capacity);
  }

  /** Starts again, as the layer with this number. */
  restart(index: number): void {
    this.clear();
    this.entries = [];
    this.index = index;
  }

  /** Adds the board's position as one that the layer begins with, and says whether it was new. */
  begin(trail: Trail): boolean {
    if (!this.add()) return false;
    this.entries.push(trail);
    return true;
  }

  /** Adds the board's position as one that a move made of another, and says whether it was new. */
  extend(parent: number, move: Move): boolean {
    this.parents[this.size] = parent;
    this.arrivals[this.size] = move;
    return this.add();
  }

  trailTo(id: number): Trail {
    const steps: Step[] = [];
    for (; id >= this.entries.length; id = this.parents[id]) steps.push(stepOf(this.arrivals[id], this.index));
    let trail = this.entries[id];
    for (let index = steps.length - 1; index >= 0; index--) trail = { step: steps[index], before: trail };
    return trail;
  }
}
