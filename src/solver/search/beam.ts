import { CURSOR, REDEALS, type Board } from './board.js';
import { STRIDE, type Task } from './budget.js';
import { Judge, type Weights } from './judge.js';
import { Layer, type Trail } from './layer.js';
import { ALL_PILES, MOST_MOVES, listMoves, listWasteMoves } from './moves.js';
import {
  BUILDS,
  DRAW,
  EMPTY,
  FOUNDATION,
  WASTE,
  countFrom,
  fromOf,
  goesUp,
  lengthOf,
  markOf,
  moveIn,
  movedBy,
  toOf,
  topOf,
  type Column,
  type Move,
  type Step,
} from './packing.js';
import { Queue } from './queue.js';
import { Selection } from './selection.js';

/** Ways to steer a beam from outside. */
export interface Steering {
  /** How many positions the next layer should hold, given how many have been looked at and the layers that are left. */
  readonly pace?: (looked: number, layersLeft: number) => number;
  /** Is shown the positions that go on from each layer. It may change the board. */
  readonly watch?: (index: number, layer: Layer, survivors: readonly number[]) => void;
}

/** For each place in the beam: the most positions that a layer expands, and those that it has room for. */
const EXPANSIONS = 20;
const ROOM = 80;
/** Under a pace, a layer with endless ways to shuffle its columns would spend what the later layers need. */
const PACED_EXPANSIONS = 8;
/** Two layers of this many positions take about 20 MB. */
const LARGEST_LAYER = 100_000;
/** The first and last layers get this many times the expansions: no draw comes to open up either. */
const OUTER_EFFORT = 3;
/** The positions that a layer holds for each that came into it, as a first guess. */
const USUAL_SPREAD = 4;
/** With a pass to spare a win is easy, so a narrow beam pays this much to save a move. Wider ones only try to win. */
const THRIFTY_COST = 30;
const THRIFTY_EXPANSIONS = 6;
const WIDEST_THRIFTY = 16;

/**
 * A beam search in layers, one for each slot of the talon in each pass, so that only positions that have seen the same
 * cards are compared. Within a layer it expands the most promising first; then up to `width` go on to the next draw.
 */
export class Beam {
  declare private readonly board: Board;
  declare private readonly judge: Judge;
  declare private readonly width: number;
  declare private readonly capacity: number;
  declare private readonly thrifty: boolean;
  declare private readonly queue: Queue;
  declare private readonly selection: Selection;
  declare private layer: Layer;
  declare private previous: Layer;
  private readonly moves = new Int32Array(MOST_MOVES);
  private expanded: number[] = [];
  private win = -1;
  private work = 0;

  /** The board must have its safe cards up. */
  constructor(board: Board, weights: Weights, width: number) {
    this.board = board;
    this.judge = new Judge(board, weights);
    this.width = width;
    this.capacity = Math.min(width * ROOM, LARGEST_LAYER) + 2 * MOST_MOVES;
    this.thrifty = board.cells[REDEALS] > 0 && width <= WIDEST_THRIFTY;
    this.queue = new Queue(this.capacity);
    this.selection = new Selection(board, this.capacity);
    this.layer = new Layer(board, this.capacity);
    this.previous = new Layer(board, this.capacity);
  }

  /** A line that wins from the board's position, if the beam comes upon one. The board is left in any position. */
  *search({ pace, watch }: Steering = {}): Task<Move[] | undefined> {
    const { board, queue, selection } = this;
    const start = board.cells.slice();
    const slots = board.layers(this.width);
    this.layer.begin(undefined);
    this.layer.untried[0] = ALL_PILES;
    const expansions = this.thrifty ? THRIFTY_EXPANSIONS : EXPANSIONS;
    const innerEffort = pace ? Math.min(expansions, PACED_EXPANSIONS) : expansions;
    let survivors = [0];
    let spread = USUAL_SPREAD;
    let looked = 0;
    const placesWith = (layersLeft: number): number => {
      const allowance = Math.min(pace?.(looked, layersLeft) ?? Infinity, LARGEST_LAYER / 2);
      return Math.min(Math.ceil(allowance / spread), this.width);
    };
    let places = placesWith(slots.length);

    for (let index = 0; index < slots.length && !board.table.full; index++) {
      this.open(index, index ? (slots[index] + 1) % (board.talon.length + 1) : start[CURSOR]);
      for (const id of survivors) {
        this.enter(id, slots[index]);
        if (this.work >= STRIDE) yield this.report();
      }
      const effort = places * (index && index < slots.length - 1 ? innerEffort : expansions * OUTER_EFFORT);
      while (this.explore(effort)) yield this.report();
      const { layer } = this;
      if (this.win >= 0) {
        board.cells.set(start);
        return withDraws(board, slots.slice(0, index + 1), layer.trailTo(this.win));
      }

      looked += layer.size;
      if (survivors.length >= places) spread = (spread + layer.size / survivors.length) / 2;
      places = placesWith(slots.length - index - 1);
      for (const id of this.expanded) queue.push(id, layer.scores[id]);
      selection.restart(layer);
      while (selection.advance(layer, queue, places)) yield 0;
      ({ survivors } = selection);
      watch?.(index, layer, survivors);
    }
    yield this.report();
  }

  /** The work since the last pause. */
  private report(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  private open(index: number, nextSlot: number): void {
    [this.layer, this.previous] = [this.previous, this.layer];
    this.layer.restart(index);
    this.queue.clear();
    this.expanded = [];
    this.judge.prepare(nextSlot);
  }

  /** Brings a survivor into the layer, by the layer's draw if that card is still in its talon. */
  private enter(id: number, slot: number): void {
    const { board, layer, previous } = this;
    previous.load(id);
    const { up } = board;
    board.drawFrom(slot);
    if (!layer.begin(previous.trailTo(id))) return;
    const entry = this.rate(previous.costs[id]);
    layer.untried[entry] = previous.untried[id] | (up === board.up ? 0 : previous.changesSince(id));
  }

  /** Expands some more positions. False when the layer is done. */
  private explore(effort: number): boolean {
    const { expanded, layer, queue } = this;
    for (let turn = 0; turn < STRIDE && this.work < STRIDE; turn++) {
      if (this.win >= 0 || !queue.size || expanded.length >= effort) return false;
      if (layer.size + MOST_MOVES >= this.capacity) return false;
      const id = queue.pop();
      expanded.push(id);
      this.expand(id);
    }
    return true;
  }

  /**
   * Leaves out the moves that an earlier position has tried: if one was good, its result is in the beam too. And a move
   * that lowers the score is only a step towards something, so only the moves that it makes possible may follow it.
   */
  private expand(id: number): void {
    const { board, layer, moves } = this;
    const untried = layer.untried[id];
    layer.untried[id] = 0;
    layer.load(id);
    // Under `single` too: a supermove is spelled out afterwards.
    const rule = board.moves === 'runs' ? 'runs' : 'supermove';
    const size = untried ? listMoves(board, rule, moves, untried) : listWasteMoves(board, moves);
    for (let index = 0; index < size; index++) {
      const move = moves[index];
      if (fromOf(move) !== WASTE && toOf(move) !== FOUNDATION && !this.isWorthTrying(id, move)) continue;
      board.play(move);
      if (layer.extend(id, move)) {
        const child = this.rate(layer.costs[id] + this.costOf(move));
        layer.untried[child] = layer.changesSince(id) | (layer.scores[child] > layer.scores[id] ? untried : 0);
      }
      layer.load(id);
    }
  }

  /** Weeds out moves between columns before they are made, since most lead to a position that the layer has. */
  private isWorthTrying(id: number, move: Move): boolean {
    const { columns, table } = this.board;
    const from = columns[fromOf(move)];
    const onto = columns[toOf(move)];
    const count = countFrom(from, movedBy(move));
    const left = table.without(from, count);
    if (count < lengthOf(from) && !this.isUsefulSplit(left, onto)) return false;
    return !this.layer.seemsToHold(id, from, left, onto, table.carry(from, count, onto));
  }

  /** Whether it may pay to split a run and leave this behind. Most splits only shuffle the columns, without end. */
  private isUsefulSplit(left: Column, onto: Column): boolean {
    const { build, moves, up } = this.board;
    if (goesUp(up, topOf(left))) return true;
    if (onto === EMPTY || this.thrifty) return false;
    // In one suit the only other parent is a twin. And where runs cannot move whole, it pays to leave one card alone.
    return build === BUILDS.suit || (moves !== 'runs' && lengthOf(left) === 1);
  }

  /** Scores and queues the position that was just added, and gives its number. */
  private rate(cost: number): number {
    const { layer } = this;
    const id = layer.size - 1;
    layer.costs[id] = cost;
    layer.scores[id] = this.judge.score() - cost;
    this.queue.push(id, layer.scores[id]);
    this.work++;
    if (this.board.won) this.win = id;
    return id;
  }

  /** What a move takes off the score of all that follows. A card off the waste saves a draw in the next pass. */
  private costOf(move: Move): number {
    if (toOf(move) === FOUNDATION) return 0;
    if (!this.thrifty) return 1;
    return fromOf(move) === WASTE ? 0 : THRIFTY_COST;
  }
}

/** The line of a trail that began at the board's position and went through these layers. */
function withDraws(board: Board, slots: readonly number[], trail: Trail): Move[] {
  const steps: Step[] = [];
  for (; trail; trail = trail.before) steps.push(trail.step);
  steps.reverse();
  const line = [];
  let next = 0;
  for (const [index, slot] of slots.entries()) {
    if (board.drawFrom(slot)) line.push(DRAW);
    for (; next < steps.length && markOf(steps[next]) === index; next++) {
      line.push(moveIn(steps[next]));
      board.play(moveIn(steps[next]));
    }
  }
  return line;
}
