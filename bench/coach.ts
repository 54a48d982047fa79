// The coach's figures: npm run bench -- coach [ROW…] [--first DEAL] [--scale SHARE] [--rules RULES]
// RULES is the game of the rows `review` and `verdicts`, which must have one pass, or the only one of `family-chances`.
import { parseArgs } from 'node:util';
import { FAMILY, createGame, formatPosition, parseRules, type Game, type Play } from '../src/engine/index.js';
import { calibrationOf } from '../src/solver/coach/chance.js';
import { reshuffled } from '../src/solver/coach/duel.js';
import { commandFor } from '../src/solver/coach/plays.js';
import {
  findWinnableDeal,
  hint,
  isCalibrated,
  review,
  reviewAsync,
  type Grade,
  type Turn,
} from '../src/solver/index.js';
import { playedOn, playing, sampleOf, type Sample } from '../train/coach/careless.js';
import { seeded } from '../train/random.js';
import { fifthsOf } from './fifths.js';
import { playByRuleOfThumb } from './rule-of-thumb.js';
import { mean, percentile, report, timed } from './report.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    first: { type: 'string', default: '1' },
    scale: { type: 'string', default: '1' },
    rules: { type: 'string' },
  },
});

/** As the controller asks for. */
const REVIEW_WORK = 500_000;
/** A verdict is checked on orders of the unseen cards that the review has not tried, in batches. */
const FIRST_SEED = 1000;
const ORDERS_PER_BATCH = 50;
const MOST_ORDERS = 600;

/** A fifth of the range of chances that fewer games reach is too rare to judge. */
const FEWEST_GAMES = 20;

const GRADES: readonly Grade[] = [1, 2, 3];
const GRADE_NAMES = { 1: 'gentle', 2: 'medium', 3: 'tough' };

const numbers = (count: number): number[] =>
  Array.from({ length: Math.ceil(count * Number(options.scale)) }, (_, index) => Number(options.first) + index);

/** With the margin within which the true share lies, 19 times in 20. A share that is surely below `least` is a miss. */
function reportShare(label: string, outcomes: readonly boolean[], least?: number): void {
  const share = mean(outcomes.map(Number));
  const margin = 100 * marginOf(outcomes.map(Number));
  report(`${label}, of ${outcomes.length}`, 100 * share, `% ± ${margin.toFixed(1)}`);
  if (least) report(`…points short of ${least}%, beyond the margin`, Math.max(least - 100 * share - margin, 0), '', 0);
}

function reportFifths(label: string, rules: string, samples: readonly Sample[], widest?: number): void {
  fifthsOf(samples, calibrationOf(parseRules(rules))).forEach(({ games, gap, margin }, fifth) => {
    if (games < FEWEST_GAMES) return;
    const range = `${20 * fifth} to ${20 * fifth + 20}%`;
    const unit = `± ${(100 * margin).toFixed(1)}`;
    report(`${label}, ${range}: points out`, 100 * Math.abs(gap), unit, widest && Math.round(widest + 100 * margin));
  });
}

function marginOf(values: readonly number[]): number {
  const middle = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / values.length);
}

function reportMean(label: string, values: readonly number[]): void {
  report(label, mean(values), `± ${marginOf(values).toFixed(2)}`);
}

function followFairHints(game: Game, times: number[]): boolean {
  for (let plan: string | undefined; ;) {
    const advice = timed(times, () => hint(game, { work: 100_000, peek: false, plan }));
    if (advice.kind !== 'move') return game.state.status === 'won';
    game.send(advice.command);
    plan = advice.plan;
  }
}

const winsFairly = (deal: number, rules: string, times: number[]): boolean =>
  followFairHints(createGame({ deal, rules, autoCollect: true }), times);

/**
 * For one order after another, the hints' win after the better plays less their win after the turn that was played.
 * It goes on until one side is ahead beyond the margin, since a few orders often tie or err on a small cost.
 */
function playedOutGaps(game: Game, turn: number, better: readonly Play[]): number[] {
  const sight = { state: game.stateAt(turn), knowsStock: false };
  const wins = (plays: readonly Play[], seed: number): number => {
    const other = createGame({ position: formatPosition(reshuffled(sight, seed)) });
    plays.forEach(other.send);
    other.setAutoCollect(true);
    return Number(playedOn(other).isWon);
  };
  const played = [commandFor(game.turns[turn][0])];
  const gaps: number[] = [];
  for (let seed = FIRST_SEED; gaps.length < MOST_ORDERS; seed++) {
    gaps.push(wins(better, seed) - wins(played, seed));
    if (gaps.length % ORDERS_PER_BATCH === 0 && Math.abs(mean(gaps)) > marginOf(gaps)) break;
  }
  return gaps;
}

/** The game of a player who follows the hints that do not peek, but for one turn in ten. */
function carelessGame(deal: number): Game {
  const game = createGame({ deal, rules: options.rules ?? 'hard', autoCollect: true });
  Array.from(playing(game, 10, seeded(Math.imul(deal, 0x9e3779b1))));
  return game;
}

const isSerious = ({ verdict }: Turn): boolean => verdict === 'mistake' || verdict === 'blunder';

const ROWS: Record<string, () => void | Promise<void>> = {
  fair() {
    const times: number[] = [];
    const play = (deal: number): boolean => winsFairly(deal, 'hard', times);
    reportShare('Hard deals won by hints that do not peek', numbers(2000).map(play), 30);
    report('A hint: mean', mean(times), 'ms');
    report('A hint: 99th percentile', percentile(times, 0.99), 'ms');
    report('A hint: slowest', percentile(times, 1), 'ms', 250);
  },

  family() {
    const times: number[] = [];
    for (const rules of ['standard', ...Object.keys(FAMILY)]) {
      const play = (deal: number): boolean => winsFairly(deal, rules, times);
      reportShare(`Won without peeking: ${rules}`, numbers(100).map(play));
    }
    report('A hint: mean', mean(times), 'ms');
    report('A hint: slowest', percentile(times, 1), 'ms', 250);
  },

  grades() {
    for (const rules of ['standard', 'hard']) {
      for (const grade of GRADES) {
        const times: number[] = [];
        const find = (from: number): number =>
          timed(times, () => findWinnableDeal({ rules, grade, from: from * 1000, work: 1e7 }))?.deal ?? NaN;
        const deals = numbers(100).map(find);
        const games = deals.map((deal) => playByRuleOfThumb(deal, rules));
        const label = `${rules}, ${GRADE_NAMES[grade]}:`;
        report(`${label} finding a deal, median`, percentile(times, 0.5), 'ms', 2000);
        reportShare(
          `${label} won by rules of thumb`,
          games.map(({ status }) => status === 'won'),
        );
        reportMean(
          `${label} their cards up`,
          games.map(({ foundations }) => foundations.flat().length),
        );
        if (rules === 'standard')
          reportMean(
            `${label} their passes`,
            games.map(({ pass }) => pass),
          );
        else
          reportShare(
            `${label} won by hints that do not peek`,
            deals.map((deal) => winsFairly(deal, rules, [])),
          );
      }
    }
  },

  finding() {
    for (const rules of Object.keys(FAMILY)) {
      const medians = GRADES.map((grade) => {
        const times: number[] = [];
        for (const from of numbers(5))
          timed(times, () => findWinnableDeal({ rules, grade, from: from * 1000, work: 1e7 }));
        return percentile(times, 0.5);
      });
      report(`${rules}: finding the slowest grade, median`, Math.max(...medians), 'ms', 2000);
    }
  },

  chances() {
    const samples = numbers(4000).map((deal) => sampleOf('hard', deal));
    const careless = samples.filter(({ isCareless }) => isCareless);
    reportFifths('Hard, all positions', 'hard', samples, 5);
    const handedOver = careless.map((sample) => ({ ...sample, positions: sample.positions.slice(0, 1) }));
    reportFifths('Hard, as a careless player left it', 'hard', handedOver, 5);
  },

  'family-chances'() {
    const games = options.rules ? [options.rules] : ['easy', 'standard', ...Object.keys(FAMILY)];
    for (const rules of games) {
      const samples = numbers(parseRules(rules).passes === 1 ? 200 : 60).map((deal) => sampleOf(rules, deal));
      reportFifths(rules, rules, samples, isCalibrated(rules) ? 10 : undefined);
    }
  },

  async review() {
    const graphs: number[] = [];
    const wholes: number[] = [];
    const found: boolean[] = [];
    const foundIfWinnable: boolean[] = [];
    for (const game of numbers(200).map(carelessGame)) {
      const start = performance.now();
      let graph: number | undefined;
      const onProgress = (): void => void (graph ??= performance.now() - start);
      const { turns, lastWinnable } = await reviewAsync(game, { work: REVIEW_WORK, onProgress });
      wholes.push(performance.now() - start);
      graphs.push(graph ?? NaN);
      found.push(turns.some(isSerious));
      if (lastWinnable !== undefined) foundIfWinnable.push(turns.some(isSerious));
    }
    report('Review: the graph, median', percentile(graphs, 0.5), 'ms');
    report('Review: the graph, slowest', percentile(graphs, 1), 'ms', 1000);
    report('Review: finished, median', percentile(wholes, 0.5), 'ms');
    report('Review: finished, slowest', percentile(wholes, 1), 'ms', 5000);
    reportShare('Careless games with a mistake or blunder', found, 50);
    reportShare('The same on winnable deals', foundIfWinnable, 50);
  },

  verdicts() {
    const errors = numbers(60)
      .map(carelessGame)
      .flatMap((game) =>
        review(game, { work: 1 }).turns.flatMap((turn, index) =>
          isSerious(turn) ? { cost: turn.cost, gaps: playedOutGaps(game, index, turn.better ?? []) } : [],
        ),
      );
    const shown = errors.map(({ cost }) => 100 * cost);
    // Stopping at a clear lead would overstate it, so the real cost is taken from the first batch alone.
    const real = errors.map(({ gaps }) => 100 * mean(gaps.slice(0, ORDERS_PER_BATCH)));
    reportShare(
      'Mistakes and blunders that play out worse',
      errors.map(({ gaps }) => mean(gaps) > 0),
      85,
    );
    reportShare(
      `The same on only ${ORDERS_PER_BATCH} orders`,
      real.map((cost) => cost > 0),
    );
    reportMean('Their cost as shown, in points', shown);
    reportMean('Their cost as played out, in points', real);
    report('The gap, as a share of the real cost', Math.abs(mean(shown) / mean(real) - 1), '', 0.33);
  },
};

for (const name of positionals.length ? positionals : ['fair', 'chances', 'review']) {
  if (!Object.hasOwn(ROWS, name)) {
    console.error(`There is no row "${name}". Choose from: ${Object.keys(ROWS).join(', ')}.`);
    process.exit(2);
  }
  await ROWS[name]();
}
