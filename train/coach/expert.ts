// Trains the expert's network on its own games of Hard, by temporal-difference learning. The games are like those that
// it will judge: the player is careless in some, and the solver plays the endings.
import { createGame } from '../../src/engine/index.js';
import { TrainedAppraiser, weightsFor } from '../../src/solver/coach/appraiser.js';
import { chanceFor } from '../../src/solver/coach/chance.js';
import { Chooser } from '../../src/solver/coach/choices.js';
import { winsEnding } from '../../src/solver/coach/ending.js';
import { Expert } from '../../src/solver/coach/expert.js';
import type { Network } from '../../src/solver/coach/network.js';
import { Table, faceFor } from '../../src/solver/coach/table.js';
import { run } from '../../src/solver/search/budget.js';
import { seeded, type Random } from '../random.js';
import { Learner, type Example } from './learner.js';
import { Luck, surprisesOf, type Draw } from './luck.js';

/** Far from the deals that the benchmark plays, and from those that the appraiser is trained on. */
const FIRST_DEAL = 2_700_000_000_000;
const DEALS = 240_000;
const DEALS_PER_REPORT = 5000;
/** In one deal in so many, the player makes a share of its choices at random. */
const CARELESS_EVERY = 5;
const CARELESS_PERCENT = 8;
const EFFORT = 400;
const SHORTLIST = 24;
const ENDING_WIDTH = 24;
/** Games are broken off outside these odds. One in so many is played on to the wider pair, to keep those true. */
const SETTLED = 3;
const QUITE_SETTLED = 6.5;
const PLAY_ON_EVERY = 8;
/** How far a position's chance looks ahead: 0 is the next position's, and 1 the end of the game. */
const LAMBDA = 0.7;
/** After each game comes a step, on examples that are picked from the latest ones. */
const EXAMPLES_PER_STEP = 128;
const EXAMPLES_KEPT = 300_000;
const FEWEST_EXAMPLES = 20_000;
/** The first step, which falls to nothing by the end. */
const FIRST_STEP = 0.0016;

interface Step extends Draw {
  /** The chance of the best choice, which is more than that of a careless one. */
  readonly best: number;
}

export function trainExpert(): Float64Array {
  const random = seeded(40);
  const learner = new Learner(random);
  const luck = new Luck();
  const examples: Example[] = [];
  for (let played = 1, seen = 0, wins = 0; played <= DEALS; played++) {
    const { steps, result } = play(learner.network, FIRST_DEAL + played, played % CARELESS_EVERY ? undefined : random);
    let next = result;
    let target = result;
    for (const step of steps.reverse()) {
      const chance = target - luck.guess(step, next - step.chance);
      examples[seen++ % EXAMPLES_KEPT] = { marks: step.marks, measures: step.measures, chance };
      target = step.best + LAMBDA * (chance - step.chance);
      next = step.best;
    }
    if (seen >= FEWEST_EXAMPLES) {
      const picked = Array.from({ length: EXAMPLES_PER_STEP }, () => examples[random(examples.length)]);
      learner.learn(picked, FIRST_STEP * (1 - played / DEALS));
    }

    wins += result;
    if (played % DEALS_PER_REPORT) continue;
    console.log(`expert: won about ${((100 * wins) / DEALS_PER_REPORT).toFixed(1)}% of the deals up to ${played}`);
    wins = 0;
  }
  return learner.network.weights;
}

/** The result of a game that is broken off is the chance that it was given then. */
function play(network: Network, deal: number, careless?: Random): { steps: Step[]; result: number } {
  const { state } = createGame({ deal, rules: 'hard' });
  const table = new Table(state);
  const appraiser = new TrainedAppraiser(table, weightsFor(state.rules));
  const chooser = new Chooser(table, appraiser);
  const expert = new Expert(table, appraiser.survey, network);
  const steps: Step[] = [];
  table.collect();
  for (const face of state.stock.map(faceFor).reverse()) {
    const choices = run(chooser.choices(EFFORT));
    const best = expert.choose(choices, chooser, SHORTLIST);
    if (Math.abs(best.odds) > (deal % PLAY_ON_EVERY ? SETTLED : QUITE_SETTLED)) {
      return { steps, result: chanceFor(best.odds) };
    }
    const slips = careless && careless(100) < CARELESS_PERCENT;
    const { choice, odds } = slips ? expert.judge(choices[careless(choices.length)], chooser) : best;
    chooser.visit(choice);
    const { marks, measures } = expert.painter.paint(choice.score + choice.cost);
    steps.push({
      marks: marks.slice(),
      measures: measures.slice(),
      chance: chanceFor(odds),
      best: chanceFor(best.odds),
      surprises: surprisesOf(table, face),
    });
    table.draw(face);
  }
  return { steps, result: Number(run(winsEnding(table, state.rules, ENDING_WIDTH))) };
}
