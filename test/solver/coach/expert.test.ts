import { createGame } from 'forty-thieves';
import { expect, test } from 'vitest';
import { seeded } from '../../../train/random.js';
import { Adviser, Learner, Painter, WEIGHTS, chanceFor, coachTable, trainedNetwork } from '../internals.js';
import { playedAtRandom } from '../support.js';

function portraitOf(state) {
  const table = new coachTable.Table(state);
  const { appraiser } = new Adviser(table, state.rules);
  appraiser.prepare();
  return new Painter(table, appraiser.survey).paint(appraiser.score());
}

test('the stored weights fit the network', () => {
  expect(trainedNetwork().weights).toHaveLength(WEIGHTS);
});

test('the expert thinks the same of a table whose suits are swapped', () => {
  const { state } = playedAtRandom(3, 'hard', 50);
  const others = { clubs: 'hearts', hearts: 'spades', spades: 'diamonds', diamonds: 'clubs' };
  const swapped = JSON.parse(JSON.stringify(state), (key, value) => (key === 'suit' ? others[value] : value));
  expect(trainedNetwork().score(portraitOf(swapped))).toBeCloseTo(trainedNetwork().score(portraitOf(state)), 6);
});

test('the slopes that a learner follows are those of its loss', () => {
  const learner = new Learner(seeded(1));
  const { network } = learner;
  const example = { ...portraitOf(playedAtRandom(3, 'hard', 40).state), chance: 1 };
  const loss = () => -Math.log(chanceFor(network.score(example)));
  learner.learn([example], 0.01);
  learner.learn([example], 0);
  const before = loss();
  const slopes = [...network.weights.keys()]
    .filter((index) => index % 7 === 0)
    .map((index) => {
      network.weights[index] += 1e-7;
      const slope = (loss() - before) / 1e-7;
      network.weights[index] -= 1e-7;
      return [slope, learner['slopes'][index]];
    });
  expect(slopes.filter(([slope]) => Math.abs(slope) > 1e-3).length).toBeGreaterThan(50);
  expect(slopes.filter(([slope, followed]) => Math.abs(slope - followed) > 1e-4)).toEqual([]);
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
