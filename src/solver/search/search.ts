import type { Play, State } from 'forty-thieves';
import { Beam, type Steering } from './beam.js';
import { Board, type Layout } from './board.js';
import type { Meter, Task } from './budget.js';
import { commandsOf, shorten, spellOut, withoutIdleMoves, type Line } from './line.js';
import { isLostLoosely } from './loose-game.js';
import { BUILDS } from './packing.js';
import { LOST, exhaust, type Verdict } from './proof.js';
import { MIXED_SUITS, ONE_SUIT } from './weights.js';

/** Each beam is this many times as wide as the one before. */
export const GROWTH = 4;
const WIDEST = 16_384;
/** Narrow beams answer easy positions soon. They stop when the budget would pay for fewer than this many more. */
const FEWEST_TURNS = 36;
/** Enough for a layer to play out a last few moves. */
const LEAST_ALLOWANCE = 100;
/** The capacities of one proof after another, so that most need little memory. The last takes up to 40 MB. */
const QUICK_PROOFS = [1000, 20_000];
const LARGEST_PROOF = 400_000;
const LARGEST_GLANCE = 64_000;

/** With a pass to spare the first beam nearly always wins, and a wider one finds a shorter line. */
export function firstWidth({ rules, pass }: State): number {
  return rules.passes === pass ? 6 : 7;
}

/** Looks for a win with one beam. */
export function findLine(state: Layout, width: number, steering?: Steering): Task<Line | undefined> {
  const board = Board.collected(state);
  const weights = board.build === BUILDS.suit ? ONE_SUIT : MIXED_SUITS;
  return new Beam(board, weights, Math.min(width, WIDEST)).search(steering);
}

/** Looks for a win with a beam of one width, and failing that for a proof that takes no longer. */
export function* glance(state: State, width: number): Task<Verdict> {
  return (yield* findLine(state, width)) ?? (yield* exhaust(state, Math.min(width * 64, LARGEST_GLANCE)));
}

function* prove(state: State): Task<Verdict> {
  for (const capacity of QUICK_PROOFS) {
    const verdict = yield* exhaust(state, capacity);
    if (verdict) return verdict;
  }
  // With room to shuffle cards, the loose game has far fewer positions. If it can be won, only the real one can tell.
  return (yield* isLostLoosely(state, LARGEST_PROOF)) ? LOST : yield* exhaust(state, LARGEST_PROOF);
}

/** Takes turns between ever wider beams and the proof, until one decides or this share of the budget is spent. */
export function* search(state: State, meter: Meter, end: number): Task<Verdict> {
  const board = Board.collected(state);
  if (board.won) return [];
  const layers = board.layers(1).length;
  // The proof has little chance until the draws are nearly over. Then it needs most of the effort, and of the memory.
  const share = Math.min(Math.max(1.25 - layers / 44, 0.04), 0.85);
  const widest = Math.min(4096 + 448 * layers, WIDEST);
  const proof = prove(state);
  let width = firstWidth(state);
  let paced = false;
  while (meter.spent() < end) {
    const start = meter.spent();
    const line = yield* meter.until(end, findLine(state, width, paced ? { pace: paceFor(width, meter, end) } : {}));
    if (line) return line;

    // A turn is that beam and the proof's share beside it. Before a paced beam, the proof has its share of the rest.
    const turn = (meter.spent() - start) / (1 - share);
    const turnsLeft = (end - start) / turn;
    if (turnsLeft < 2 || width === widest) return yield* meter.until(end, proof);
    paced = turnsLeft < FEWEST_TURNS;
    const verdict = yield* meter.until(start + turn + (paced ? share * (end - start - turn) : 0), proof);
    if (verdict) return verdict;
    width = Math.min(Math.ceil(width * (paced ? 2 * turnsLeft : GROWTH)), widest);
  }
}

/**
 * Shares out what is left of the budget among the layers of a beam. One that is cut short finds nothing, and a fixed
 * width would be cut short most often when it was about to win, since open positions have the most moves.
 */
function paceFor(width: number, meter: Meter, end: number): Steering['pace'] {
  const start = meter.spent();
  return (looked, layersLeft) => {
    const used = meter.spent() - start;
    // The speed is not known until some work is done.
    const allowance = looked > width && used ? (looked * (end - start - used)) / used / (layersLeft + 2) : width;
    return Math.max(allowance, LEAST_ALLOWANCE);
  };
}

/** Makes a line fit to hand out: short, within the rules, and replayed through the engine. */
export function* finish(state: State, found: Line, meter: Meter): Task<{ line: Line; commands: Play[] }> {
  let line = [...found];
  if (state.rules.moves === 'single') {
    yield* meter.until(meter.overtime, shorten({ ...state, rules: { ...state.rules, moves: 'supermove' } }, line));
    line = spellOut(state, withoutIdleMoves(state, line));
  }
  yield* meter.until(meter.overtime, shorten(state, line));
  line = withoutIdleMoves(state, line);
  const commands = [];
  for (const command of commandsOf(state, line)) {
    commands.push(command);
    yield 0;
  }
  return { line, commands };
}
