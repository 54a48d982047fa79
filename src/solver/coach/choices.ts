import { STRIDE, type Meter, type Task } from '../search/budget.js';
import type { Appraiser } from './appraiser.js';
import { BYTES, FOUNDATION, WASTE, countOf, fromOf, moveOf, toOf, type Move, type Table } from './table.js';

/** A position that can be reached without seeing another card, and the way there. */
export interface Choice {
  readonly before: Choice | undefined;
  readonly move: Move;
  /** Where its bytes are kept. */
  readonly slot: number;
  readonly score: number;
  /** The choice with the most is the next to be looked beyond. */
  readonly promise: number;
  /** What its moves have taken off its score. */
  readonly cost: number;
  /** Whether its last move can never be taken back: a card went up, left the waste or was uncovered. */
  readonly advances: boolean;
  /** A bit for each pile whose moves are worth trying from here. */
  readonly untried: number;
  /** Choices are of one kind if they leave the same card on the waste, and as many empty columns. */
  readonly kind: number;
}

interface Manner {
  /** What each move takes off the score. */
  readonly moveCost?: number;
  /** Ends the look early, once it is spent. */
  readonly meter?: Meter;
}

/** Enough to keep idle moves out of a line, and too little to keep a useful one out. */
const MOVE_COST = 0.01;
/**
 * A long line digs into the waste, and looks bad until it ends. So each card that is left there takes this much off
 * a choice's promise, or a look would spend itself on small changes to the columns.
 */
const DIGGING = 1.5;
/** More than any position has. */
const MOST_MOVES = 512;
const WORDS = BYTES / 4;
const ALL_PILES = 0xffff;

export function movesOf(choice: Choice): Move[] {
  const moves: Move[] = [];
  for (let step = choice; step.before; step = step.before) moves.push(step.move);
  return moves.reverse();
}

/**
 * Looks through what a player could do before the next card is seen, the most promising positions first. A move that
 * lowers the score is only a step towards something, so only the moves that it makes possible may follow it.
 */
export class Chooser {
  readonly #table: Table;
  readonly #appraiser: Appraiser;
  readonly #words: Int32Array;
  /** The top cards of the position whose moves are being tried. */
  readonly #tops = new Uint8Array(WASTE + 1);
  #moveCost = MOVE_COST;
  #kept = new Int32Array(0);

  constructor(table: Table, appraiser: Appraiser) {
    this.#table = table;
    this.#appraiser = appraiser;
    this.#words = new Int32Array(table.bytes.buffer);
  }

  /** About `effort` choices, of which the first is to do nothing. The table is left as it was. */
  *choices(effort: number, { moveCost = MOVE_COST, meter }: Manner = {}): Task<Choice[]> {
    const table = this.#table;
    this.#moveCost = moveCost;
    if (this.#kept.length < (effort + MOST_MOVES) * WORDS) this.#kept = new Int32Array((effort + MOST_MOVES) * WORDS);
    this.#appraiser.prepare();
    const start: Choice = {
      before: undefined,
      move: 0,
      slot: 0,
      score: this.#score(),
      promise: Infinity,
      cost: 0,
      advances: false,
      untried: ALL_PILES,
      kind: kindOf(table),
    };
    const { uncovered } = table;
    const choices = [start];
    const open = [start];
    const met = new Set([keyOf(table)]);
    this.#keep(0);

    for (let reported = 0; open.length && choices.length < effort;) {
      const before = takeMostPromising(open);
      if (before.score === Infinity) break;
      this.visit(before);
      const { cardsUp } = table;
      for (let pile = 0; pile <= WASTE; pile++) this.#tops[pile] = table.tops[pile];
      for (const move of movesOn(table)) {
        if (!(before.untried & ((1 << fromOf(move)) | (1 << toOf(move))))) continue;
        table.play(move);
        if (met.size < met.add(keyOf(table)).size) {
          const choice = this.#choiceAfter(before, move, choices.length, table.cardsUp > cardsUp);
          this.#keep(choice.slot);
          choices.push(choice);
          // What to do after that depends on the card that turns up.
          if (table.uncovered === uncovered) open.push(choice);
        }
        this.visit(before);
      }
      if (choices.length - reported < STRIDE) continue;
      yield choices.length - reported;
      reported = choices.length;
      if (meter && meter.spent() >= 1) break;
    }
    this.visit(start);
    return choices;
  }

  /** Puts the table in the position of one of the latest choices. */
  visit({ slot }: Choice): void {
    for (let word = 0; word < WORDS; word++) this.#words[word] = this.#kept[slot * WORDS + word];
  }

  #choiceAfter(before: Choice, move: Move, slot: number, sendsUp: boolean): Choice {
    const table = this.#table;
    const { tops } = table;
    const advances = sendsUp || fromOf(move) === WASTE || table.uncovered > 0;
    const cost = before.cost + this.#moveCost * (table.moves === 'single' ? countOf(move) : 1);
    const score = this.#score() - cost;
    let untried = (score > before.score ? before.untried : 0) | (sendsUp ? 1 << FOUNDATION : 0);
    for (let pile = 0; pile <= WASTE; pile++) {
      // An emptied column can help any move.
      if (tops[pile] !== this.#tops[pile]) untried |= tops[pile] || pile === WASTE ? 1 << pile : ALL_PILES;
    }
    const promise = score - DIGGING * table.wasteSize;
    return { before, move, slot, score, promise, cost, advances, untried, kind: kindOf(table) };
  }

  #keep(slot: number): void {
    for (let word = 0; word < WORDS; word++) this.#kept[slot * WORDS + word] = this.#words[word];
  }

  #score(): number {
    return this.#table.won ? Infinity : this.#appraiser.score();
  }
}

const kindOf = (table: Table): number => 16 * table.tops[WASTE] + table.emptyColumns;

/** The first of the best. */
export function bestOf(choices: readonly Choice[]): Choice {
  return choices.reduce((best, choice) => (choice.score > best.score ? choice : best));
}

/** With nothing to draw, a line is of use only if it ends in a move that cannot be taken back. */
export function bestAdvance(choices: readonly Choice[]): Choice | undefined {
  const advances = choices.filter((choice) => choice.advances);
  return advances.length ? bestOf(advances) : undefined;
}

function takeMostPromising(open: Choice[]): Choice {
  let best = 0;
  for (let index = 1; index < open.length; index++) if (open[index].promise > open[best].promise) best = index;
  const choice = open[best];
  open[best] = open[open.length - 1];
  open.pop();
  return choice;
}

/** Every move worth a look. Empty columns are all alike, so only the first is filled. */
export function movesOn(table: Table): Move[] {
  const { tops, under, hidden, columns } = table;
  let empty = tops.indexOf(0);
  while (hidden[empty]) empty = tops.indexOf(0, empty + 1);
  const longest = table.longestRun(false);
  const longestToEmpty = table.longestRun(true);

  const moves: Move[] = [];
  for (let from = 0; from <= table.lastSource; from++) {
    if (tops[from] && table.goesUp(tops[from])) moves.push(moveOf(from, FOUNDATION, 1));
    for (let card = tops[from], count = 1; card && count <= longest; card = under[card], count++) {
      for (let to = 0; to < columns; to++) if (table.buildsOn(card, tops[to])) moves.push(moveOf(from, to, count));
      const endsRun = from === WASTE || !table.buildsOn(card, under[card]);
      // An empty column is worth filling only to uncover something.
      const uncovers = endsRun ? from === WASTE || under[card] > 0 || hidden[from] > 0 : table.goesUp(under[card]);
      if (uncovers && count <= longestToEmpty) moves.push(moveOf(from, empty, count));
      if (endsRun) break;
    }
  }
  return moves;
}

/** The same number for positions that differ only in which twin lies where, or in the order of open columns. */
export function keyOf({ tops, under, hidden }: Table): number {
  let key = 0;
  for (let pile = 0; pile <= WASTE; pile++) {
    let hash = pile === WASTE || hidden[pile] ? pile + 1 : 0;
    for (let card = tops[pile]; card; card = under[card])
      hash = Math.imul(hash + (card >> 1), 0x2c1b3c6d) ^ (hash >>> 15);
    key = (key + Math.imul(hash ^ (hash >>> 13), 0x297a2d39)) | 0;
  }
  // Small enough for a Set to hold without allocating.
  return key >> 1;
}
