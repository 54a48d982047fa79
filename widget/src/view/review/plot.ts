import { isCalibrated } from 'forty-thieves/solver';
import type { PastGame, Words } from 'forty-thieves/controller';
import { html, setStyle, type Child } from '../../dom/nodes.js';

const MOST_GAMES = 12;
/** Fewer games than this, or a smaller change in the average cost, make no trend. */
const FEWEST_GAMES = 4;
const LEAST_CHANGE = 0.02;

const mean = (costs: readonly number[]): number => costs.reduce((sum, cost) => sum + cost) / costs.length;

const directionOf = (change: number): keyof Words['trend'] =>
  change < -LEAST_CHANGE ? 'less' : change > LEAST_CHANGE ? 'more' : 'same';

/** The chance that was given away in the latest reviewed games under these rules. Its bars are a list, to be heard. */
export function costPlot(words: Words, past: readonly PastGame[], rules: string): Child {
  const costs = past
    .flatMap((game) => (game.rules === rules ? (game.cost ?? []) : []))
    .slice(0, MOST_GAMES)
    .reverse();
  if (!costs.length) return undefined;
  const isMeasured = isCalibrated(rules);
  const bars = costs.map((cost) => {
    // A narrow bar has no room for the sign.
    const figure = html('span', { 'aria-hidden': true }, `${Math.round(100 * cost)}`);
    const text = isMeasured ? words.percent(cost) : words.besideAverage[directionOf(cost - mean(costs))];
    const bar = html('li', {}, isMeasured && figure, html('span', 'unseen', text));
    setStyle(bar, { '--share': cost / Math.max(0.1, ...costs) });
    return bar;
  });
  const half = costs.length >> 1;
  const change = costs.length < FEWEST_GAMES ? undefined : mean(costs.slice(-half)) - mean(costs.slice(0, half));
  const trend = change !== undefined && words.trend[directionOf(change)];
  return html(
    'section',
    { part: 'improvement' },
    html('h3', {}, isMeasured ? `${words.givenAway} (%)` : words.givenAway),
    html('small', {}, words.plotted(costs.length), trend && ` ${trend}`),
    html('ol', { class: 'plot' }, ...bars),
  );
}
