// What the expert's network is shown of a table. Changing it calls for `npm run train:coach`.
import { Room } from '../search/room.js';
import { FEATURES } from './features.js';
import { BURIED, COMING, PLACES, Places } from './places.js';
import type { Survey } from './survey.js';
import { FACES, KING, SUITS, faceAt, type Table } from './table.js';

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

export const MARKS = LOWER_HELD_UP + 16;
export const MARKS_PER_FACE = 8;

// The table as a whole has these measures.
export const APPRAISAL = 0;
export const STOCK = 1;
export const EMPTY_COLUMNS = 2;
const STOCK_NEARLY_OUT = 3;
const STOCK_OUT = 4;
// The next tell the `Room` that it takes to dig through the waste: after the stock is out, and with no more draws.
const AFTER_STOCK = 5;
const WITHOUT_STOCK = 16;

// Each of the two has these.
const ROOM_AT_BOTTOM = 0;
const ROOM_AT_TOP = 1;
const MOST_ROOM = 2;
const MOST_ROOM_PAST_TIGHT = 3;
/** How many of the waste's cards are at each amount of room, from just tight to hopeless. */
const CARDS_BY_ROOM = 4;
const ROOM_STEPS = 7;

/** The last are what the appraiser counts, since the worth of each depends on the rest of the table. */
const AMOUNTS = WITHOUT_STOCK + CARDS_BY_ROOM + ROOM_STEPS;

export const MEASURES = AMOUNTS + FEATURES;

/** The columns from which a waste is tight, in each case. */
const TIGHT_AFTER_STOCK = 6;
const TIGHT_WITHOUT_STOCK = 9;

/** A table as the network reads it. */
export interface Portrait {
  /** `MARKS_PER_FACE` for one face after another. */
  readonly marks: Uint8Array;
  /** Each is near 1 in size, which is what a network learns from best. The appraisal is a quarter of the score. */
  readonly measures: Float32Array;
}

export const SCORE_PER_APPRAISAL = 4;

/** Draws the portraits of one table, as its cards move. Each is drawn over the one before. */
export class Painter {
  private readonly table: Table;
  private readonly survey: Survey;
  private readonly places = new Places();
  private readonly room = new Room();
  private readonly marks = new Uint8Array(SUITS * KING * MARKS_PER_FACE);
  private readonly measures = new Float32Array(MEASURES);

  constructor(table: Table, survey: Survey) {
    this.table = table;
    this.survey = survey;
  }

  /** `score` is the appraiser's. */
  paint(score: number): Portrait {
    const { measures, room, table } = this;
    this.places.find(table);
    measures.fill(0);
    measures[APPRAISAL] = score / SCORE_PER_APPRAISAL;
    measures[STOCK] = Math.min(table.stock / 64, 1);
    measures[EMPTY_COLUMNS] = Math.min(table.emptyColumns / 4, 1);
    measures[STOCK_NEARLY_OUT] = 2 / (4 + table.stock);
    measures[STOCK_OUT] = table.stock ? 0 : 0.5;

    room.reset();
    this.measureWaste(AFTER_STOCK, TIGHT_AFTER_STOCK);
    room.reset();
    for (let face = 0; face < FACES; face++) for (let left = table.coming[face]; left; left--) room.setAside(face);
    this.measureWaste(WITHOUT_STOCK, TIGHT_WITHOUT_STOCK);

    const { amounts } = this.survey;
    this.survey.count();
    for (let index = 0; index < FEATURES; index++) {
      // The root keeps a count of many cards from drowning the others.
      measures[AMOUNTS + index] = amounts[index] / Math.sqrt(16 + 4 * Math.abs(amounts[index]));
    }
    return { marks: this.markFaces(), measures };
  }

  private measureWaste(first: number, tight: number): void {
    const { measures, room } = this;
    const { waste } = this.places;
    let most = room.needed;
    measures[first + ROOM_AT_BOTTOM] = room.needed / 8;
    for (let above = waste.length - 1; above >= 0; above--) {
      room.setAside(waste[above]);
      most = Math.max(most, room.needed);
      if (room.needed >= tight)
        measures[first + CARDS_BY_ROOM + Math.min(room.needed - tight, ROOM_STEPS - 1)] += 1 / 8;
    }
    measures[first + ROOM_AT_TOP] = room.needed / 8;
    measures[first + MOST_ROOM] = most / 8;
    measures[first + MOST_ROOM_PAST_TIGHT] = Math.max(most - tight - 1, 0) / 4;
  }

  private markFaces(): Uint8Array {
    const { marks } = this;
    const { easier, harder } = this.places;
    let size = 0;
    for (let suit = 0; suit < SUITS; suit++) {
      let higher = 0;
      let lower = 0;
      for (let rank = this.table.heights[2 * suit] + 1; rank <= KING; rank++) {
        const face = faceAt(suit, rank);
        marks[size++] = EASIER_PLACE + easier[face];
        marks[size++] = HARDER_PLACE + harder[face];
        marks[size++] = EASIER_PARENT + easier[face + 1];
        marks[size++] = HARDER_PARENT + harder[face + 1];
        marks[size++] = EASIER_CHILD + easier[face - 1];
        marks[size++] = RANK + rank - 1;
        marks[size++] = HIGHER_HELD_UP + higher;
        marks[size++] = LOWER_HELD_UP + lower;
        higher = heldUpBy(easier[face], higher);
        lower = heldUpBy(harder[face], lower);
      }
    }
    return marks.subarray(0, size);
  }
}

/** Counts one more card, as 4 if it is unseen and as 1 if it is covered. */
function heldUpBy(place: number, count: number): number {
  if (place === COMING) return count < 12 ? count + 4 : count;
  return place >= BURIED && count % 4 < 3 ? count + 1 : count;
}
