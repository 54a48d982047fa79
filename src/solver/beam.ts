import { CELLS, CURSOR, REDEALS, SLOTS, UP, type Board } from './board.js';
import { STRIDE, type Task } from './budget.js';
import { Judge, type Weights } from './judge.js';
import { MOST_MOVES, listMoves } from './moves.js';
import {
  COLUMNS,
  DRAW,
  FOUNDATION,
  WASTE,
  buriedOf,
  fromOf,
  goesUp,
  lengthOf,
  movedBy,
  opensColumn,
  scramble,
  toOf,
  topOf,
  type Move,
} from './packing.js';
import { Positions, copyCells } from './positions.js';
import { Queue } from './queue.js';

/** The moves that led to a position, last first. Lines share their beginnings, and the empty one is undefined. */
type Trail = { readonly move: Move; readonly before: Trail } | undefined;

/** How many positions the next layer may hold, given how many have been looked at and the layers that are left. */
export type Pace = (looked: number, layersLeft: number) => number;

/** For each place in the beam: the positions that a layer expands, and those that it has room for. */
const EXPANSIONS = 6;
const ROOM = 32;
/** A position takes about 100 bytes, so a wide beam gets only its allowance and this much more, up to a limit. */
const SPARE_ROOM = 16_000;
const LARGEST_LAYER = 110_000;
/** The first and last layers get this many times the expansions: no draw comes to open up either. */
const OUTER_EFFORT = 4;
/** The positions that a layer holds for each that goes on, as a rule. */
const ALLOWANCE_PER_PLACE = 4;
/** With a pass to spare a win is easy, so a narrow beam pays this much to save a move. Wider ones only try to win. */
const THRIFTY_COST = 30;
const WIDEST_THRIFTY = 16;
const NO_PARENT = -1;

// A survivor is a position's cells, and then these.
const COST = CELLS;
const SHUFFLED = CELLS + 1;
const SURVIVOR = CELLS + 2;

/**
 * A beam search in layers, one for each slot of the talon in each pass, so that only positions that have seen the same
 * cards are compared. Within a layer it expands the most promising first; then the best go on to the next draw.
 */
export class Beam {
  readonly #board: Board;
  readonly #judge: Judge;
  readonly #width: number;
  readonly #thrifty: boolean;
  readonly #moves = new Int32Array(MOST_MOVES);

  // The layer, and for each of its positions a score and the way there.
  readonly #layer: Positions;
  readonly #queue: Queue;
  readonly #scores: Float32Array;
  readonly #parents: Int32Array;
  readonly #arrivals: Int32Array;
  readonly #costs: Int32Array;
  /** 1 where the moves between columns have been tried, in this layer or before a draw that left the columns alone. */
  readonly #shuffled: Uint8Array;
  /** The trails of the positions that the layer began with. */
  #entries: Trail[] = [];

  // The positions that go on to the next layer.
  readonly #survivors: Int32Array;
  #trails: Trail[] = [undefined];

  #win = -1;
  #work = 0;

  constructor(board: Board, weights: Weights, width: number) {
    const capacity = Math.min(width * ROOM, width * ALLOWANCE_PER_PLACE + SPARE_ROOM, LARGEST_LAYER) + 2 * MOST_MOVES;
    this.#board = board;
    this.#judge = new Judge(board, weights);
    this.#width = width;
    this.#thrifty = board.cells[REDEALS] > 0 && width <= WIDEST_THRIFTY;
    this.#layer = new Positions(capacity);
    this.#scores = new Float32Array(capacity);
    this.#queue = new Queue(this.#scores);
    this.#parents = new Int32Array(capacity);
    this.#arrivals = new Int32Array(capacity);
    this.#costs = new Int32Array(capacity);
    this.#shuffled = new Uint8Array(capacity);
    this.#survivors = new Int32Array(width * SURVIVOR);
    this.#survivors.set(board.cells);
  }

  /** A line that wins from the board's position, if the beam comes upon one. A pace may narrow the beam. */
  *search(pace?: Pace): Task<Move[] | undefined> {
    const { cells, talon } = this.#board;
    const queue = this.#queue;
    const layers = this.#board.layers(this.#width);
    let looked = 0;
    for (const [index, slot] of layers.entries()) {
      const allowance = pace?.(looked, layers.length - index) ?? Infinity;
      this.#judge.prepare(index ? (slot + 1) % (talon.length + 1) : cells[CURSOR]);
      this.#layer.clear();
      this.#entries = [];
      queue.size = 0;
      for (let survivor = 0; survivor < this.#trails.length; survivor++) {
        this.#enter(survivor, slot);
        if (this.#work >= STRIDE) yield this.#report();
      }

      const expanded = [];
      const effort = this.#width * EXPANSIONS * (index && index < layers.length - 1 ? 1 : OUTER_EFFORT);
      const room = Math.min(allowance, this.#scores.length - MOST_MOVES);
      while (this.#win < 0 && queue.size && expanded.length < effort && this.#layer.size < room) {
        const id = queue.pop();
        expanded.push(id);
        this.#expand(id);
        if (this.#work >= STRIDE || expanded.length % STRIDE === 0) yield this.#report();
      }
      if (this.#win >= 0) return lineOf(this.#trailTo(this.#win));

      looked += this.#layer.size;
      const width = Math.min(allowance / ALLOWANCE_PER_PLACE, this.#width);
      for (const id of expanded) queue.push(id);
      const kinds = new Set<number>();
      this.#trails = [];
      while (queue.size && this.#trails.length < width) {
        this.#consider(queue.pop(), kinds);
        if (queue.size % STRIDE === 0) yield 0;
      }
    }
    yield this.#report();
  }

  /** The work since the last pause. */
  #report(): number {
    const work = this.#work;
    this.#work = 0;
    return work;
  }

  /** Brings a survivor into the layer, by the layer's draw if that card is still in its talon. */
  #enter(survivor: number, slot: number): void {
    const before = this.#trails[survivor];
    const board = this.#board;
    const start = survivor * SURVIVOR;
    copyCells(this.#survivors, start, board.cells, 0);
    const { up } = board;
    const drew = board.drawFrom(slot);
    if (!this.#add(NO_PARENT, DRAW, this.#survivors[start + COST])) return;
    if (up === board.up) this.#shuffled[this.#entries.length] = this.#survivors[start + SHUFFLED];
    this.#entries.push(drew ? { move: DRAW, before } : before);
  }

  #expand(id: number): void {
    const board = this.#board;
    this.#layer.load(id, board.cells);
    // Under `single` too: a supermove is spelled out afterwards.
    const rule = board.moves === 'runs' ? 'runs' : 'supermove';
    const size = listMoves(board, rule, this.#moves, this.#shuffled[id] ? WASTE : 0);
    this.#shuffled[id] = 1;
    for (let index = 0; index < size; index++) {
      const move = this.#moves[index];
      if (wastesColumn(board, move)) continue;
      board.play(move);
      this.#add(id, move, this.#costs[id] + costOf(move, this.#thrifty));
      this.#layer.load(id, board.cells);
    }
  }

  #add(parent: number, move: Move, cost: number): boolean {
    const board = this.#board;
    const id = this.#layer.size;
    if (!this.#layer.add(board.cells)) return false;
    this.#work++;
    this.#parents[id] = parent;
    this.#arrivals[id] = move;
    this.#costs[id] = cost;
    this.#shuffled[id] = 0;
    this.#scores[id] = this.#judge.score() - cost;
    this.#queue.push(id);
    if (board.won) this.#win = id;
    return true;
  }

  /** Lets a position go on, unless a better one of its kind does: near copies would crowd out real choices. */
  #consider(id: number, kinds: Set<number>): void {
    const { cells } = this.#board;
    this.#layer.load(id, cells);
    if (kinds.size === kinds.add(kindOf(cells)).size) return;
    const start = this.#trails.length * SURVIVOR;
    copyCells(cells, 0, this.#survivors, start);
    this.#survivors[start + COST] = this.#costs[id];
    this.#survivors[start + SHUFFLED] = this.#shuffled[id];
    this.#trails.push(this.#trailTo(id));
  }

  #trailTo(id: number): Trail {
    const parent = this.#parents[id];
    return parent === NO_PARENT ? this.#entries[id] : { move: this.#arrivals[id], before: this.#trailTo(parent) };
  }
}

/** What a move takes off the score of all that follows. A card off the waste saves a draw in the next pass. */
function costOf(move: Move, thrifty: boolean): number {
  if (toOf(move) === FOUNDATION) return 0;
  return thrifty ? (fromOf(move) === WASTE ? 0 : THRIFTY_COST) : 1;
}

/** Whether a move splits a run into an empty column, other than to send up the card that it uncovers. */
function wastesColumn(board: Board, move: Move): boolean {
  const run = board.runAt(fromOf(move));
  const uncovered = movedBy(move) + 1;
  return opensColumn(move) && uncovered < topOf(run) + lengthOf(run) && !goesUp(board.up, uncovered);
}

/** The same number for positions that have freed the same cards, however they have placed them. */
function kindOf(cells: Int32Array): number {
  let kind = cells[UP];
  for (let pile = 0; pile < COLUMNS; pile++) kind = (kind + scramble(buriedOf(cells[pile]))) | 0;
  for (let cell = SLOTS; cell < CELLS; cell++) kind = scramble(kind ^ cells[cell]);
  // Small enough for a Set to hold without allocating.
  return kind >> 1;
}

function lineOf(trail: Trail): Move[] {
  const line = [];
  for (; trail; trail = trail.before) line.push(trail.move);
  return line.reverse();
}
