// The coach's figures: npm run bench -- coach [ROW…] [--first DEAL] [--scale SHARE]
import { parseArgs } from 'node:util';
import { FAMILY, createGame, type Game } from '../src/engine/index.js';
import { findWinnableDeal, hint, reviewAsync, type Grade } from '../src/solver/index.js';
import { playByRuleOfThumb } from './rule-of-thumb.js';
import { mean, percentile, report, timed } from './report.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { first: { type: 'string', default: '1' }, scale: { type: 'string', default: '1' } },
});

const GRADES: readonly Grade[] = [1, 2, 3];
const GRADE_NAMES = { 1: 'gentle', 2: 'medium', 3: 'tough' };

const numbers = (count: number): number[] =>
  Array.from({ length: Math.ceil(count * Number(options.scale)) }, (_, index) => Number(options.first) + index);

/** With the margin within which the true share lies, 19 times in 20. */
function reportShare(label: string, outcomes: readonly boolean[]): number {
  const share = mean(outcomes.map(Number));
  const margin = 196 * Math.sqrt((share * (1 - share)) / outcomes.length);
  report(`${label}, of ${outcomes.length}`, 100 * share, `% ± ${margin.toFixed(1)}`);
  return 100 * share;
}

function reportMean(label: string, values: readonly number[]): void {
  const middle = mean(values);
  const margin = 1.96 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / values.length);
  report(label, middle, `± ${margin.toFixed(2)}`);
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

const ROWS: Record<string, () => void | Promise<void>> = {
  fair() {
    const times: number[] = [];
    const play = (deal: number): boolean => winsFairly(deal, 'hard', times);
    const share = reportShare('Hard deals won by hints that do not peek', numbers(1000).map(play));
    report('Points short of 25%', Math.max(25 - share, 0), '', 0);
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

  async review() {
    const firsts: number[] = [];
    const wholes: number[] = [];
    const proofs: boolean[] = [];
    for (const from of numbers(30)) {
      const found = findWinnableDeal({ rules: 'hard', from: from * 1000, work: 1e7 });
      const game = createGame({ deal: found?.deal, rules: 'hard', autoCollect: true });
      if (followFairHints(game, [])) continue;
      const start = performance.now();
      let first: number | undefined;
      const { proven } = await reviewAsync(game, {
        work: 400_000,
        onProgress: ({ lastWinnable }) => void (first ??= lastWinnable === undefined ? undefined : performance.now()),
      });
      wholes.push(performance.now() - start);
      firsts.push((first ?? performance.now()) - start);
      proofs.push(proven);
    }
    report('Review of a lost game: first win found, median', percentile(firsts, 0.5), 'ms', 1000);
    report('Review of a lost game: first win found, slowest', percentile(firsts, 1), 'ms');
    report('Review of a lost game: finished, median', percentile(wholes, 0.5), 'ms');
    reportShare('Reviews that prove the losing turn', proofs);
  },
};

for (const name of positionals.length ? positionals : ['fair', 'review']) {
  if (!Object.hasOwn(ROWS, name)) {
    console.error(`There is no row "${name}". Choose from: ${Object.keys(ROWS).join(', ')}.`);
    process.exit(2);
  }
  await ROWS[name]();
}
