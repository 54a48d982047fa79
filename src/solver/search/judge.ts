import { SLOTS, type Board } from './board.js';
import { FEATURES } from './features.js';
import { FACES, entryOf, scramble, type Face } from './packing.js';
import { Survey } from './survey.js';

/** A weight for each feature with a full stock, and one with none. In between they are blended. */
export interface Weights {
  readonly early: readonly number[];
  readonly late: readonly number[];
}

const MEMORY = 4096;

/**
 * Scores the positions of a board: the sum of their features, each times its weight. The positions of a layer share
 * most of their columns, talons and foundations, so the worth of each such part is remembered until the next layer.
 */
export class Judge extends Survey {
  declare private readonly trained: Weights;
  private readonly weights = new Float64Array(FEATURES);
  /** The worth of the part that is being counted. */
  private sum = 0;
  /** The worth of each face in the waste, whatever it lies on, and of each number of empty columns. */
  private readonly wasted = new Float64Array(FACES);
  private readonly emptied = new Int32Array(14);
  /** Parts are remembered by a hash alone. The rare mistake costs a little strength, and no truth. */
  private readonly keys = new Int32Array(MEMORY);
  private readonly worths = new Int32Array(MEMORY);
  /** Goes into every key, so that a new one forgets all. */
  private salt = 0;

  constructor(board: Board, trained: Weights) {
    super(board);
    this.trained = trained;
  }

  override prepare(next: number): void {
    super.prepare(next);
    const { early } = this.outlook;
    for (let index = 0; index < FEATURES; index++) {
      this.weights[index] = early * this.trained.early[index] + (1 - early) * this.trained.late[index];
    }
    for (let face = 0; face < FACES; face++) {
      super.countWasteCard(face);
      this.wasted[face] = this.takeSum();
    }
    for (let count = 0; count < this.emptied.length; count++) {
      this.countEmptyColumns(count);
      this.emptied[count] = this.takeSum();
    }
    this.salt = scramble(this.salt + 1) >> 2;
  }

  /** How promising the board's position is, beside others of its layer, as a whole number. */
  score(): number {
    const { cells, columns, firstColumn, up } = this.board;
    const { salt } = this;
    let talon = salt;
    for (let cell = SLOTS; cell < firstColumn; cell++) talon = scramble(talon ^ cells[cell]);
    if (this.isNew(talon)) this.countTalon();
    let score = this.worth(talon);

    const foundations = scramble(up - salt);
    if (this.isNew(foundations)) this.countFoundations();
    score += this.worth(foundations);

    let empty = 0;
    for (let pile = 0; pile < columns.length; pile++) {
      const column = entryOf(columns[pile]) + salt;
      if (this.isNew(column)) this.countColumn(columns[pile]);
      score += this.worth(column);
      if (!columns[pile]) empty++;
    }
    return score + this.emptied[empty];
  }

  protected count(feature: number, amount: number): void {
    this.sum += this.weights[feature] * amount;
  }

  protected override countWasteCard(face: Face): void {
    this.sum += this.wasted[face];
  }

  private takeSum(): number {
    const { sum } = this;
    this.sum = 0;
    return sum;
  }

  private isNew(key: number): boolean {
    return this.keys[key & (MEMORY - 1)] !== key;
  }

  /** The worth of a part, which must just have been counted if it is new. */
  private worth(key: number): number {
    const place = key & (MEMORY - 1);
    if (this.keys[place] !== key) {
      this.keys[place] = key;
      this.worths[place] = this.takeSum();
    }
    return this.worths[place];
  }
}
