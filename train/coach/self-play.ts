import { createGame } from '../../src/engine/index.js';
import { run } from '../../src/solver/search/budget.js';
import { TrainedAppraiser } from '../../src/solver/coach/appraiser.js';
import { FEATURES, type Weights } from '../../src/solver/coach/features.js';
import { playOut } from '../../src/solver/coach/playout.js';
import { Table } from '../../src/solver/coach/table.js';
import { fit, type Played } from './fit.js';

/** How one set of weights is trained. */
export interface Course {
  /** Games of one pass, played in turn. */
  readonly rules: readonly string[];
  /** The deals of each round. A round is played with the weights that were fitted after the one before. */
  readonly rounds: readonly number[];
}

/** Far from the deals that the benchmark plays, and from the daily ones. */
const FIRST_DEAL = 2_000_000_000_000;
const EFFORT = 150;
/** Most games are broken off outside these scores, since there is little more to learn from them. */
const HOPELESS = -4.5;
const SURE = 3.5;
const PLAY_ON_EVERY = 7;
/** Older rounds were played by a weaker player, and are left out of the fit. */
const ROUNDS_REMEMBERED = 3;

interface Game extends Omit<Played, 'result'> {
  /** Which of the two limits its score passed first, if any. */
  readonly outlook: 'hopeless' | 'sure' | undefined;
  /** Undefined if it was broken off there. */
  readonly isWon: boolean | undefined;
}

/** Starts from a guess, to which the weights are also held where the games say little. */
export function trainBySelfPlay({ rules, rounds }: Course, guess: Weights): Weights {
  const played: Played[][] = [];
  let weights = guess;
  let deal = FIRST_DEAL;
  for (const deals of rounds) {
    const games = withResults(Array.from({ length: deals }, () => play(weights, deal, rules[deal++ % rules.length])));
    const share = mean(games.map(({ result }) => result));
    console.log(`${rules.join(', ')}: won about ${(100 * share).toFixed(1)}% of ${deals} deals`);
    played.push(games);
    weights = fit(weights, guess, played.slice(-ROUNDS_REMEMBERED).flat());
  }
  return weights;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A game that was broken off is given the share of wins among those that were played on from the same outlook. */
function withResults(games: readonly Game[]): Played[] {
  const shareWon = (outlook: Game['outlook']): number => {
    const playedOn = games.filter((game) => game.outlook === outlook && game.isWon !== undefined);
    return playedOn.length ? mean(playedOn.map((game) => Number(game.isWon))) : Number(outlook === 'sure');
  };
  const shares = { hopeless: shareWon('hopeless'), sure: shareWon('sure') };
  return games.map(({ amounts, stocks, outlook, isWon }) => ({
    amounts,
    stocks,
    result: outlook && isWon === undefined ? shares[outlook] : Number(isWon),
  }));
}

function play(weights: Weights, deal: number, rules: string): Game {
  const { state } = createGame({ deal, rules });
  const table = new Table(state);
  const appraiser = new TrainedAppraiser(table, weights);
  const positions: Float64Array[] = [];
  const stocks: number[] = [];
  let outlook: Game['outlook'];
  const onChoice = (): void => {
    if (table.won) return;
    const score = appraiser.score();
    if (score < HOPELESS) outlook ??= 'hopeless';
    if (score > SURE) outlook ??= 'sure';
    positions.push(appraiser.survey.amounts.slice());
    stocks.push(table.stock);
  };
  const givesUp = (): boolean => outlook !== undefined && deal % PLAY_ON_EVERY > 0;
  run(playOut(state, table, { appraiser, effort: EFFORT, onChoice, givesUp }));

  const amounts = new Float32Array(positions.length * FEATURES);
  positions.forEach((position, index) => amounts.set(position, index * FEATURES));
  return { amounts, stocks, outlook, isWon: givesUp() ? undefined : table.won };
}
