import { createGame, FortyThievesError, type Play, type RulesInput, type State } from 'forty-thieves';
import { Meter, type Budget, type Task } from '../search/budget.js';
import { checkOptions } from '../search/checks.js';
import type { Line } from '../search/line.js';
import { routeOf, writePlan } from '../search/plan.js';
import { findLine, finish, firstWidth } from '../search/search.js';
import { SCALES } from './scales.js';
import { LOSS, PLAYERS, measureScale, strainOf, trialRules, type Scale } from './trial.js';

/** How hard a deal is for a player who cannot peek, beside other deals of its rules: gentle, medium or tough. */
export type Grade = 1 | 2 | 3;

/** Where to look for a winnable deal, and for how long: five seconds if no budget is given. */
export interface DealOptions extends Budget {
  /** Standard by default. */
  readonly rules?: RulesInput;
  /** The first deal number to try, and a random one by default. */
  readonly from?: number;
  /** Takes only deals of this grade. */
  readonly grade?: Grade;
}

/** A deal number, a line that wins it, and a plan with which `hint` always has a move or a way back. */
export interface WinnableDeal {
  readonly deal: number;
  readonly line: Play[];
  readonly plan: string;
}

const GRADES: readonly unknown[] = [1, 2, 3];
const DEFAULT_BUDGET = { timeMs: 5000 };
/** The beams that look for a win. The search for a deal gives up sooner, since it can try another. */
const FINDING_WIDTHS = [8, 32, 128];
const GRADING_WIDTHS = [...FINDING_WIDTHS, 512, 2048];
/** Rules with no scale of their own are measured when they are first met, so on few deals. */
const QUICK_SAMPLE = 12;

const scales = new Map(Object.entries(SCALES));

function* scaleOf(rules: string): Task<Scale> {
  const known = scales.get(rules);
  if (known) return known;
  // This counts as no work, so that a budget buys the same the first time as later.
  const measuring = measureScale(rules, QUICK_SAMPLE);
  let step = measuring.next();
  for (; !step.done; step = measuring.next()) yield 0;
  scales.set(rules, step.value);
  return step.value;
}

interface Trial {
  readonly grade: Grade;
  readonly isWon: boolean;
}

/** Undefined as soon as the deal cannot have the grade that is wanted. */
function* trialOf({ rules }: State, deal: number | string, wanted?: Grade): Task<Trial | undefined> {
  const { state } = createGame({ deal, rules: trialRules(rules) });
  const { medium, tough } = yield* scaleOf(trialRules(rules));
  const gradeFor = (total: number): Grade => (total >= tough ? 3 : total >= medium ? 2 : 1);
  let total = 0;
  for (let player = 0; player < PLAYERS; player++) {
    total += yield* strainOf(state, player);
    const atMost = total + (PLAYERS - 1 - player) * LOSS;
    if (wanted && (gradeFor(total) > wanted || gradeFor(atMost) < wanted)) return undefined;
  }
  return { grade: gradeFor(total), isWon: total < PLAYERS * LOSS };
}

function* lineWithin(state: State, widths: readonly number[]): Task<Line | undefined> {
  for (const width of widths) {
    const line = yield* findLine(state, width);
    if (line) return line;
  }
}

export function* grading(deal: number | string, rules?: RulesInput): Task<Grade | undefined> {
  // Left out, the deal would be picked at random.
  const { state } = createGame({ deal: deal ?? NaN, rules });
  const trial = yield* trialOf(state, deal);
  return trial?.isWon || (yield* lineWithin(state, GRADING_WIDTHS)) ? trial?.grade : undefined;
}

export function* findingDeal(options: DealOptions = {}): Task<WinnableDeal | undefined> {
  checkOptions(options);
  const { rules, from, grade, timeMs, work } = options;
  if (grade !== undefined && !GRADES.includes(grade))
    throw new FortyThievesError('bad-options', '"grade" must be 1, 2 or 3.');

  const meter = new Meter(timeMs === undefined && work === undefined ? DEFAULT_BUDGET : options);
  let { deal } = createGame({ rules, deal: from });
  if (deal === undefined) throw new FortyThievesError('bad-deal', '"from" must be a safe integer.');
  for (; meter.spent() < 1; deal = (deal % Number.MAX_SAFE_INTEGER) + 1) {
    const { state } = createGame({ rules, deal });
    if (grade && !(yield* meter.until(1, trialOf(state, deal, grade)))) continue;
    // Where any deal will do, a narrow beam on many finds a win sooner than a wide one on few.
    const found = yield* meter.until(1, lineWithin(state, grade ? FINDING_WIDTHS : [firstWidth(state)]));
    if (!found) continue;
    const { line, commands } = yield* finish(state, found, meter);
    return { deal, line: commands, plan: writePlan([routeOf(state, line)]) };
  }
}
