import type { Play, State } from '../index.js';
import { Beam } from './beam.js';
import { Board } from './board.js';
import type { Meter, Task } from './budget.js';
import { commandsOf, shorten, spellOut, type Line } from './line.js';
import { proveLost } from './proof.js';
import { WEIGHTS } from './weights.js';

export const LOST = 'lost';

/** A winning line, a proof that there is none, or neither. */
export type Verdict = Line | typeof LOST | undefined;

export const FIRST_WIDTH = 8;
const GROWTH = 4;
/** These two keep a search within its memory. */
const WIDEST = 4096;
const LARGEST_PROOF = 500_000;
const PROOF_PER_WIDTH = 64;

/** Looks for a win with a beam of one width. */
export function findLine(state: State, width: number): Task<Line | undefined> {
  return new Beam(Board.collected(state), WEIGHTS, Math.min(width, WIDEST)).search();
}

/** Looks for a win, and failing that for a proof, with an effort to match the beam's. */
export function* attempt(state: State, width: number): Task<Verdict> {
  const line = yield* findLine(state, width);
  return line ?? ((yield* proveLost(state, Math.min(width * PROOF_PER_WIDTH, LARGEST_PROOF))) ? LOST : undefined);
}

/** Makes ever wider attempts, until one decides or this share of the budget is spent. */
export function* search(state: State, meter: Meter, share: number): Task<Verdict> {
  if (Board.collected(state).won) return [];
  for (let width = FIRST_WIDTH; meter.spent < share; width *= GROWTH) {
    const verdict = yield* meter.until(share, attempt(state, width));
    if (verdict) return verdict;
  }
}

/** Makes a line fit to hand out: short, within the rules, and replayed through the engine. */
export function* finish(state: State, found: Line, meter: Meter): Task<[line: Line, commands: Play[]]> {
  let line = [...found];
  if (state.rules.moves === 'single') {
    yield* meter.until(meter.overtime, shorten({ ...state, rules: { ...state.rules, moves: 'supermove' } }, line));
    line = spellOut(state, line);
  }
  yield* meter.until(meter.overtime, shorten(state, line));
  const commands = [];
  for (const command of commandsOf(state, line)) {
    commands.push(command);
    yield 0;
  }
  return [line, commands];
}
