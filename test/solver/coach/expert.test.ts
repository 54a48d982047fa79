import { createGame } from 'forty-thieves';
import { expect, test } from 'vitest';
import { TrainedAppraiser, weightsFor } from '../../../src/solver/coach/appraiser.js';
import { trainedNetwork } from '../../../src/solver/coach/expert.js';
import { WEIGHTS } from '../../../src/solver/coach/network.js';
import { Painter } from '../../../src/solver/coach/portrait.js';
import { Table } from '../../../src/solver/coach/table.js';
import { chanceFor } from '../../../src/solver/coach/chance.js';
import { Learner } from '../../../train/coach/learner.js';
import { seeded } from '../../../train/random.js';
import { playedAtRandom } from '../support.js';

function portraitOf(state) {
  const table = new Table(state);
  const appraiser = new TrainedAppraiser(table, weightsFor(state.rules));
  appraiser.prepare();
  return new Painter(table).paint(appraiser.score());
}

test('the stored weights fit the network', () => {
  expect(trainedNetwork().weights).toHaveLength(WEIGHTS);
});

test('the expert gives a fresh Hard deal a fair chance, and one that is drawn out next to none', () => {
  const game = createGame({ deal: 1, rules: 'hard' });
  const chance = () => chanceFor(trainedNetwork().score(portraitOf(game.state)));
  expect(chance()).toBeGreaterThan(0.03);
  while (game.state.stock.length) game.send({ type: 'draw' });
  expect(chance()).toBeLessThan(0.001);
});

test('the expert thinks the same of a table whose suits are swapped', () => {
  const { state } = playedAtRandom(3, 'hard', 50);
  const others = { clubs: 'hearts', hearts: 'spades', spades: 'diamonds', diamonds: 'clubs' };
  const swapped = JSON.parse(JSON.stringify(state), (key, value) => (key === 'suit' ? others[value] : value));
  expect(trainedNetwork().score(portraitOf(swapped))).toBeCloseTo(trainedNetwork().score(portraitOf(state)), 6);
});

test('a learner comes to give tables the chances that it is taught', () => {
  const learner = new Learner(seeded(1));
  const examples = [0.1, 0.9, 0.5].map((chance, index) => ({
    ...portraitOf(createGame({ deal: index + 1, rules: 'hard' }).state),
    chance,
  }));
  for (let step = 0; step < 300; step++) learner.learn(examples, 0.002);
  for (const example of examples) expect(chanceFor(learner.network.score(example))).toBeCloseTo(example.chance, 1);
});
