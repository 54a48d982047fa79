import { CELLS, CURSOR, REDEALS, SLOTS, UP, type Board } from './board.js';
import { STRIDE, type Task } from './budget.js';
import { createJudge, type Weights } from './judge.js';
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
 * Gives a line that wins from the board's position, if it comes upon one. A pace may narrow the beam.
 */
export function* beamSearch(board: Board, weights: Weights, width: number, pace?: Pace): Task<Move[] | undefined> {
  const { cells, talon } = board;
  const capacity = Math.min(width * ROOM, width * ALLOWANCE_PER_PLACE + SPARE_ROOM, LARGEST_LAYER) + 2 * MOST_MOVES;
  const judge = createJudge(board, weights);
  const thrifty = cells[REDEALS] > 0 && width <= WIDEST_THRIFTY;
  const moves = new Int32Array(MOST_MOVES);

  // The layer, and for each of its positions a score and the way there.
  const layer = new Positions(capacity);
  const scores = new Float32Array(capacity);
  const queue = new Queue(scores);
  const parents = new Int32Array(capacity);
  const arrivals = new Int32Array(capacity);
  const costs = new Int32Array(capacity);
  /** 1 where the moves between columns have been tried, in this layer or before a draw that left the columns alone. */
  const shuffled = new Uint8Array(capacity);
  /** The trails of the positions that the layer began with. */
  let entries: Trail[] = [];

  // The positions that go on to the next layer.
  const survivors = new Int32Array(width * SURVIVOR);
  let trails: Trail[] = [undefined];
  survivors.set(cells);

  let win = -1;
  let work = 0;

  /** The work since the last pause. */
  function report(): number {
    const done = work;
    work = 0;
    return done;
  }

  /** Brings a survivor into the layer, by the layer's draw if that card is still in its talon. */
  function enter(survivor: number, slot: number): void {
    const before = trails[survivor];
    const start = survivor * SURVIVOR;
    copyCells(survivors, start, cells, 0);
    const { up } = board;
    const drew = board.drawFrom(slot);
    if (!add(NO_PARENT, DRAW, survivors[start + COST])) return;
    if (up === board.up) shuffled[entries.length] = survivors[start + SHUFFLED];
    entries.push(drew ? { move: DRAW, before } : before);
  }

  function expand(id: number): void {
    layer.load(id, cells);
    // Under `single` too: a supermove is spelled out afterwards.
    const rule = board.moves === 'runs' ? 'runs' : 'supermove';
    const size = listMoves(board, rule, moves, shuffled[id] ? WASTE : 0);
    shuffled[id] = 1;
    for (let index = 0; index < size; index++) {
      const move = moves[index];
      if (wastesColumn(board, move)) continue;
      board.play(move);
      add(id, move, costs[id] + costOf(move, thrifty));
      layer.load(id, cells);
    }
  }

  function add(parent: number, move: Move, cost: number): boolean {
    const id = layer.size;
    if (!layer.add(cells)) return false;
    work++;
    parents[id] = parent;
    arrivals[id] = move;
    costs[id] = cost;
    shuffled[id] = 0;
    scores[id] = judge.score() - cost;
    queue.push(id);
    if (board.won) win = id;
    return true;
  }

  /** Lets a position go on, unless a better one of its kind does: near copies would crowd out real choices. */
  function consider(id: number, kinds: Set<number>): void {
    layer.load(id, cells);
    if (kinds.size === kinds.add(kindOf(cells)).size) return;
    const start = trails.length * SURVIVOR;
    copyCells(cells, 0, survivors, start);
    survivors[start + COST] = costs[id];
    survivors[start + SHUFFLED] = shuffled[id];
    trails.push(trailTo(id));
  }

  function trailTo(id: number): Trail {
    const parent = parents[id];
    return parent === NO_PARENT ? entries[id] : { move: arrivals[id], before: trailTo(parent) };
  }

  const layers = board.layers(width);
  let looked = 0;
  for (const [index, slot] of layers.entries()) {
    const allowance = pace?.(looked, layers.length - index) ?? Infinity;
    judge.prepare(index ? (slot + 1) % (talon.length + 1) : cells[CURSOR]);
    layer.clear();
    entries = [];
    queue.size = 0;
    for (let survivor = 0; survivor < trails.length; survivor++) {
      enter(survivor, slot);
      if (work >= STRIDE) yield report();
    }

    const expanded = [];
    const effort = width * EXPANSIONS * (index && index < layers.length - 1 ? 1 : OUTER_EFFORT);
    const room = Math.min(allowance, capacity - MOST_MOVES);
    while (win < 0 && queue.size && expanded.length < effort && layer.size < room) {
      const id = queue.pop();
      expanded.push(id);
      expand(id);
      if (work >= STRIDE || expanded.length % STRIDE === 0) yield report();
    }
    if (win >= 0) return lineOf(trailTo(win));

    looked += layer.size;
    const places = Math.min(allowance / ALLOWANCE_PER_PLACE, width);
    for (const id of expanded) queue.push(id);
    const kinds = new Set<number>();
    trails = [];
    while (queue.size && trails.length < places) {
      consider(queue.pop(), kinds);
      if (queue.size % STRIDE === 0) yield 0;
    }
  }
  yield report();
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
