// What the network is shown of a table. Changing it calls for `npm run train:coach`.
import { Room } from '../search/room.js';
import { BURIED, COMING, FOOTINGS, PLACES, Places } from './places.js';
import { FACES, KING, SUITS, WASTE, faceAt, faceOf, type Table } from './table.js';

// A face that is not all up has one mark of each of these kinds. Each kind is the first of its marks.
const EASIER_PLACE = 0;
const HARDER_PLACE = PLACES;
const EASIER_PARENT = 2 * PLACES;
const HARDER_PARENT = 3 * PLACES;
const EASIER_CHILD = 4 * PLACES;
const RANK = 5 * PLACES;
/** The lower ranks that hold up each foundation: up to three that are unseen, by up to three that are covered. */
const HIGHER_HELD_UP = RANK + KING;
const LOWER_HELD_UP = HIGHER_HELD_UP + 16;
export const FACE_MARKS = LOWER_HELD_UP + 16;

// A card on show has a mark for its place, one for what it lies on, and one for the room that it takes.
const COLUMN_FOOTING = PLACES;
const WASTE_FOOTING = COLUMN_FOOTING + FOOTINGS;
const NO_ROOM = WASTE_FOOTING + FOOTINGS;
/** Three degrees of tightness, by three changes in room after the stock is out, by three with no more draws. */
const WASTE_ROOM = NO_ROOM + 1;
export const CARD_MARKS = WASTE_ROOM + 27;

/** Four numbers below 256 as one, which is quick to store and to compare. */
const pack = (a: number, b: number, c: number, d: number): number => a | (b << 8) | (c << 16) | (d << 24);
export const unpack = (word: number, index: number): number => (word >> (8 * index)) & 255;

// The table as a whole has these measures.
export const APPRAISAL = 0;
export const STOCK = 1;
export const EMPTY_COLUMNS = 2;
const STOCK_NEARLY_OUT = 3;
const FURTHER_COLUMNS = 4;
const RUNS_MOVE_FREELY = 5;
// The rest tell the `Room` that it takes to dig through the waste: after the stock is out, and with no more draws.
const AFTER_STOCK = 6;
const WITHOUT_STOCK = 16;

// Each of the two has these.
const ROOM_AT_BOTTOM = 0;
const ROOM_AT_TOP = 1;
const MOST_ROOM = 2;
const MOST_ROOM_PAST_TIGHT = 3;
/** How many of the waste's cards are at each amount of room, from just tight to hopeless. */
const CARDS_BY_ROOM = 4;
const ROOM_STEPS = 6;

export const MEASURES = WITHOUT_STOCK + CARDS_BY_ROOM + ROOM_STEPS;

/** The columns, of ten, from which a waste is tight in each case. */
const TIGHT_AFTER_STOCK = 6;
const TIGHT_WITHOUT_STOCK = 9;

/** A table as the network reads it. */
export interface Portrait {
  /** For each face, its eight marks in two packed words. A face that is all up has zeros. */
  readonly faces: Int32Array;
  /** The cards on show, pile after pile and each from its top. Each is its face and three marks, packed. */
  readonly cards: Int32Array;
  /** For each pile, where its cards end. */
  readonly ends: Uint8Array;
  /** Each is near 1 in size, which is what a network learns from best. The appraisal is a quarter of the score. */
  readonly measures: Float32Array;
}

export const SCORE_PER_APPRAISAL = 4;

/** The portrait of one table, which is painted anew as its cards move. */
export class Painter implements Portrait {
  private readonly places = new Places();
  readonly faces = new Int32Array(2 * FACES);
  readonly cards = new Int32Array(this.places.cards.length);
  readonly ends = this.places.ends;
  readonly measures = new Float32Array(MEASURES);
  private readonly table: Table;
  private readonly room = new Room();
  private readonly roomMarks = new Uint8Array(this.cards.length);

  constructor(table: Table) {
    this.table = table;
  }

  /** `score` is the appraiser's. */
  paint(score: number): Portrait {
    const { measures, room, table } = this;
    const further = table.columns - 10;
    this.places.find(table);
    measures.fill(0);
    measures[APPRAISAL] = score / SCORE_PER_APPRAISAL;
    measures[STOCK] = Math.min(table.stock / 64, 1);
    measures[EMPTY_COLUMNS] = Math.min(table.emptyColumns / 4, 1);
    measures[STOCK_NEARLY_OUT] = 2 / (4 + table.stock);
    measures[FURTHER_COLUMNS] = further / 2;
    measures[RUNS_MOVE_FREELY] = table.moves === 'runs' ? 1 : 0;

    room.reset();
    this.measureWaste(AFTER_STOCK, TIGHT_AFTER_STOCK + further);
    room.reset();
    for (let face = 0; face < FACES; face++) for (let left = table.coming[face]; left; left--) room.setAside(face);
    this.measureWaste(WITHOUT_STOCK, TIGHT_WITHOUT_STOCK + further);
    this.markFaces();
    this.markCards();
    return this;
  }

  private measureWaste(first: number, tight: number): void {
    const { ends, measures, room, roomMarks } = this;
    let most = room.needed;
    measures[first + ROOM_AT_BOTTOM] = room.needed / 8;
    for (let index = ends[WASTE] - 1; index >= ends[WASTE - 1]; index--) {
      const before = room.needed;
      room.setAside(faceOf(this.places.cards[index]));
      const past = room.needed - tight;
      most = Math.max(most, room.needed);
      if (past >= 0) measures[first + CARDS_BY_ROOM + Math.min(past, ROOM_STEPS - 1)] += 1 / 8;
      const soFar = first === AFTER_STOCK ? (past < 0 ? 0 : past < 2 ? 1 : 2) : roomMarks[index];
      roomMarks[index] = 3 * soFar + 1 + Math.sign(room.needed - before);
    }
    measures[first + ROOM_AT_TOP] = room.needed / 8;
    measures[first + MOST_ROOM] = most / 8;
    measures[first + MOST_ROOM_PAST_TIGHT] = Math.max(most - tight - 1, 0) / 4;
  }

  private markFaces(): void {
    const { faces } = this;
    const { easier, harder } = this.places;
    faces.fill(0);
    for (let suit = 0; suit < SUITS; suit++) {
      let higher = 0;
      let lower = 0;
      for (let rank = this.table.heights[2 * suit] + 1; rank <= KING; rank++) {
        const face = faceAt(suit, rank);
        faces[2 * face] = pack(
          EASIER_PLACE + easier[face],
          HARDER_PLACE + harder[face],
          HIGHER_HELD_UP + higher,
          EASIER_PARENT + easier[face + 1],
        );
        faces[2 * face + 1] = pack(
          RANK + rank - 1,
          EASIER_CHILD + easier[face - 1],
          LOWER_HELD_UP + lower,
          HARDER_PARENT + harder[face + 1],
        );
        higher = heldUpBy(easier[face], higher);
        lower = heldUpBy(harder[face], lower);
      }
    }
  }

  private markCards(): void {
    const { cards, ends, footings, places } = this.places;
    for (let index = 0; index < ends[WASTE]; index++) {
      const inWaste = index >= ends[WASTE - 1];
      const footing = (inWaste ? WASTE_FOOTING : COLUMN_FOOTING) + footings[index];
      const room = inWaste ? WASTE_ROOM + this.roomMarks[index] : NO_ROOM;
      this.cards[index] = pack(faceOf(cards[index]), places[index], footing, room);
    }
  }
}

/** Counts one more card, as 4 if it is unseen and as 1 if it is covered. */
function heldUpBy(place: number, count: number): number {
  if (place === COMING) return count < 12 ? count + 4 : count;
  return place >= BURIED && count % 4 < 3 ? count + 1 : count;
}
