import type { State } from '../src/engine/index.js';
import { Beam } from '../src/solver/search/beam.js';
import { Board } from '../src/solver/search/board.js';
import { run } from '../src/solver/search/budget.js';
import { FEATURES } from '../src/solver/search/features.js';
import type { Weights } from '../src/solver/search/judge.js';
import { DRAW } from '../src/solver/search/packing.js';
import { Survey } from '../src/solver/search/survey.js';
import type { Random } from './random.js';

/** A position that led to a win, beside others that the beam held after the same draw. */
export interface Lesson {
  /** From 1 with a full stock to 0 with none. */
  readonly early: number;
  /** For each rival in turn, how much more it has of each feature than the winner. */
  readonly leads: Float32Array;
}

export const RIVALS = 12;

/** How a deal is played for its lessons. */
export interface Drill {
  readonly width: number;
  /** Neighbouring layers teach much the same, so only one in so many is kept. */
  readonly layersPerLesson: number;
}

/** Writes down the features that the judge would weigh. */
class Recorder extends Survey {
  private amounts = new Float32Array(FEATURES);

  get early(): number {
    return this.outlook.early;
  }

  record(cells: Int32Array): Float32Array {
    const { board } = this;
    board.cells.set(cells);
    this.amounts = new Float32Array(FEATURES);
    this.countTalon();
    this.countFoundations();
    for (const column of board.columns) this.countColumn(column);
    this.countEmptyColumns(board.emptyColumns());
    return this.amounts;
  }

  protected count(feature: number, amount: number): void {
    this.amounts[feature] += amount;
  }
}

/** Plays a deal of one pass with a beam. A win gives lessons, and a loss none. */
export function lessonsFrom(
  state: State,
  weights: Weights,
  { width, layersPerLesson }: Drill,
  random: Random,
): Lesson[] {
  const board = Board.collected(state);
  const start = board.cells.slice();
  const rivals = new Map<number, Int32Array[]>();
  const first = random(layersPerLesson);
  const line = run(
    new Beam(board, weights, width).search({
      watch(index, layer, survivors) {
        if (index % layersPerLesson !== first) return;
        const sample = Array.from({ length: RIVALS }, () => {
          layer.load(survivors[random(survivors.length)]);
          return board.cells.slice();
        });
        rivals.set(index, sample);
      },
    }),
  );

  // Before each draw, the line is at the position that went on from that layer.
  const winners = new Map<number, Int32Array>();
  board.cells.set(start);
  for (const move of line ?? []) {
    if (move === DRAW) winners.set(board.nextSlot(), board.cells.slice());
    board.play(move);
  }

  const recorder = new Recorder(board);
  return [...winners].flatMap(([slot, cells]) => {
    const sample = rivals.get(slot);
    if (!sample) return [];
    recorder.prepare(slot);
    const winner = recorder.record(cells);
    const leads = new Float32Array(RIVALS * FEATURES);
    sample.forEach((rival, index) => {
      leads.set(
        recorder.record(rival).map((amount, feature) => amount - winner[feature]),
        index * FEATURES,
      );
    });
    return { early: recorder.early, leads };
  });
}
