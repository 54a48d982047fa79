// Trains the expert's network on its own games of Hard, by temporal-difference learning.
import { createGame } from '../../src/engine/index.js';
import { TrainedAppraiser, weightsFor } from '../../src/solver/coach/appraiser.js';
import { chanceFor } from '../../src/solver/coach/chance.js';
import type { Choice, Chooser } from '../../src/solver/coach/choices.js';
import { Expert } from '../../src/solver/coach/expert.js';
import type { Network } from '../../src/solver/coach/network.js';
import { playOut } from '../../src/solver/coach/playout.js';
import type { Portrait } from '../../src/solver/coach/portrait.js';
import { Table } from '../../src/solver/coach/table.js';
import { run } from '../../src/solver/search/budget.js';
import { seeded } from '../random.js';
import { Learner, type Example } from './learner.js';

/** Far from the deals that the benchmark plays, and from those that the appraiser is trained on. */
const FIRST_DEAL = 2_500_000_000_000;
const DEALS = 70_000;
const DEALS_PER_REPORT = 5000;
const EFFORT = 400;
const SHORTLIST = 16;
/** Games are broken off outside these scores. One in so many is played on to the wider pair, to keep those true. */
const SETTLED = 4;
const QUITE_SETTLED = 7;
const PLAY_ON_EVERY = 6;
/** How far a position's chance looks ahead: 0 is the next position's, and 1 the end of the game. */
const LAMBDA = 0.75;
/** After each game come a few steps, each on examples that are picked from the latest ones. */
const STEPS_PER_DEAL = 2;
const EXAMPLES_PER_STEP = 64;
const EXAMPLES_KEPT = 250_000;
const FEWEST_EXAMPLES = 10_000;
/** The first step, which falls to nothing by the end. */
const FIRST_STEP = 0.002;

export function trainExpert(): Float64Array {
  const random = seeded(40);
  const learner = new Learner(random);
  const examples: Example[] = [];
  let seen = 0;
  let wins = 0;
  for (let played = 1; played <= DEALS; played++) {
    const { positions, result } = play(learner.network, FIRST_DEAL + played);
    let chance = result;
    for (const { marks, measures, score } of positions.reverse()) {
      examples[seen++ % EXAMPLES_KEPT] = { marks, measures, chance };
      chance = LAMBDA * chance + (1 - LAMBDA) * chanceFor(score);
    }
    for (let step = 0; step < STEPS_PER_DEAL && seen >= FEWEST_EXAMPLES; step++) {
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

interface Position extends Portrait {
  readonly score: number;
}

/** The result of a game that is broken off is the chance that it was given then. */
function play(network: Network, deal: number): { positions: Position[]; result: number } {
  const { state } = createGame({ deal, rules: 'hard' });
  const table = new Table(state);
  const expert = new Expert(table, network);
  const positions: Position[] = [];
  let score = 0;
  const onChoice = (choice: Choice): void => {
    if (table.won) return;
    const { marks, measures } = expert.painter.paint(choice.score + choice.cost);
    score = network.score({ marks, measures });
    positions.push({ marks: marks.slice(), measures: measures.slice(), score });
  };
  const givesUp = (): boolean => Math.abs(score) > (deal % PLAY_ON_EVERY ? SETTLED : QUITE_SETTLED);
  const appraiser = new TrainedAppraiser(table, weightsFor(state.rules));
  const choose = (choices: Choice[], chooser: Chooser): Choice => expert.choose(choices, chooser, SHORTLIST).choice;
  run(playOut(state, table, { appraiser, effort: EFFORT, choose, onChoice, givesUp }));
  return { positions, result: givesUp() && !table.won ? chanceFor(score) : Number(table.won) };
}
