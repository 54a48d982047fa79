// Trains the expert's network on its own games, by temporal-difference learning.
import { createGame } from '../../src/engine/index.js';
import { TrainedAppraiser, weightsFor } from '../../src/solver/coach/appraiser.js';
import { chanceFor } from '../../src/solver/coach/chance.js';
import { Chooser } from '../../src/solver/coach/choices.js';
import { winsEnding } from '../../src/solver/coach/ending.js';
import { Expert } from '../../src/solver/coach/expert.js';
import type { Network } from '../../src/solver/coach/network.js';
import type { Portrait } from '../../src/solver/coach/portrait.js';
import { Table, WASTE, faceFor } from '../../src/solver/coach/table.js';
import { run } from '../../src/solver/search/budget.js';
import { seeded, type Random } from '../random.js';
import { Learner, type Example } from './learner.js';
import { Luck, type Draw } from './luck.js';

/** Far from the deals that the benchmark plays, and from those that the appraiser is trained on. */
const FIRST_DEAL = 2_500_000_000_000;
const DEALS = 100_000;
const DEALS_PER_REPORT = 5000;
/** One deal in so many is of the next of these games, and the rest are Hard. */
const OTHER_GAME_EVERY = 11;
const OTHER_GAMES = ['josephine', 'limited', 'busy-aces', 'josephine', 'napoleons-square', 'lucas', '9x4'];
/** In those, and in one Hard deal in so many, the player makes a share of its choices at random. */
const CARELESS_EVERY = 5;
const CARELESS_PERCENT = 8;
const EFFORT = 300;
const SHORTLIST = 14;
const ENDING_WIDTH = 24;
/** Games are broken off outside these odds. One in so many is played on to the wider pair, to keep those true. */
const SETTLED = 3.5;
const QUITE_SETTLED = 6.5;
const PLAY_ON_EVERY = 8;
/** How far a position's chance looks ahead: 0 is the next position's, and 1 the end of the game. */
const LAMBDA = 0.7;
/** After each game comes a step, on examples that are picked from the latest ones. */
const EXAMPLES_PER_STEP = 80;
const EXAMPLES_KEPT = 200_000;
const FEWEST_EXAMPLES = 10_000;
/** The first step, which falls to nothing by the end. */
const FIRST_STEP = 0.0007;

interface Step extends Draw {
  /** The chance of the best choice, which is more than that of a careless one. */
  readonly best: number;
}

export function trainExpert(): Float64Array {
  const random = seeded(40);
  const learner = new Learner(random);
  const luck = new Luck();
  const examples: Example[] = [];
  let seen = 0;
  let wins = 0;
  let careful = 0;
  for (let played = 1; played <= DEALS; played++) {
    const rules = played % OTHER_GAME_EVERY ? 'hard' : OTHER_GAMES[played % OTHER_GAMES.length];
    const isCareful = rules === 'hard' && played % CARELESS_EVERY > 0;
    const { steps, result } = play(learner.network, FIRST_DEAL + played, rules, isCareful ? undefined : random);
    let next = result;
    let target = result;
    let deserved = result;
    for (const step of steps.reverse()) {
      const lucky = luck.guess(step, next - step.chance);
      const { faces, cards, ends, measures } = step.portrait;
      examples[seen++ % EXAMPLES_KEPT] = { faces, cards, ends, measures, chance: target - lucky };
      target = step.best + LAMBDA * (target - lucky - step.chance);
      next = step.best;
      deserved -= lucky;
    }
    if (seen >= FEWEST_EXAMPLES) {
      const picked = Array.from({ length: EXAMPLES_PER_STEP }, () => examples[random(examples.length)]);
      learner.learn(picked, FIRST_STEP * (1 - played / DEALS));
    }

    if (isCareful) [wins, careful] = [wins + deserved, careful + 1];
    if (played % DEALS_PER_REPORT) continue;
    console.log(`expert: won about ${((100 * wins) / careful).toFixed(1)}% of the Hard deals up to ${played}`);
    wins = careful = 0;
  }
  return learner.network.weights;
}

function copyOf({ faces, cards, ends, measures }: Portrait): Portrait {
  return { faces: faces.slice(), cards: cards.slice(0, ends[WASTE]), ends: ends.slice(), measures: measures.slice() };
}

/** Plays a game of one pass with no face-down cards. One that is broken off has the chance that it was given then. */
function play(network: Network, deal: number, rules: string, careless?: Random): { steps: Step[]; result: number } {
  const { state } = createGame({ deal, rules });
  const table = new Table(state);
  const chooser = new Chooser(table, new TrainedAppraiser(table, weightsFor(state.rules)));
  const expert = new Expert(table, network);
  const steps: Step[] = [];
  table.collect();
  for (const face of state.stock.map(faceFor).reverse()) {
    const choices = run(chooser.choices(EFFORT));
    const [best] = expert.rank(choices, chooser, SHORTLIST);
    if (Math.abs(best.odds) > (deal % PLAY_ON_EVERY ? SETTLED : QUITE_SETTLED)) {
      return { steps, result: chanceFor(best.odds) };
    }
    const slips = careless && careless(100) < CARELESS_PERCENT;
    const { choice, odds } = slips ? expert.judge(choices[careless(choices.length)], chooser) : best;
    chooser.visit(choice);
    const portrait = copyOf(expert.painter.paint(choice.score + choice.cost));
    steps.push({ portrait, chance: chanceFor(odds), best: chanceFor(best.odds), coming: table.coming.slice(), face });
    table.draw(face);
  }
  return { steps, result: Number(run(winsEnding(table, state.rules, ENDING_WIDTH))) };
}
