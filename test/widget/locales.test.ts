import { readdirSync, readFileSync } from 'node:fs';
import { FAMILY, pilesOf } from 'forty-thieves';
import { english, pileLabel, readPasted } from 'forty-thieves/controller';
import { describe, expect, test, vi } from 'vitest';
import { registeredLocales } from '../../widget/src/locales/registry.js';
import { ending, open } from '../controller/support.js';
import { DRAW, move } from '../support/positions.js';

const LANGUAGES = readdirSync('widget/src/locales').flatMap((file) => file.match(/^([a-z]{2})\.ts$/)?.[1] ?? []);
await Promise.all(LANGUAGES.map((language) => import(`../../widget/src/locales/${language}.ts`)));

const TOPICS = ['top-cards', 'moves', 'needed', 'foundations', 'nearly-empty', 'progress', 'last-message'];

const isBroken = (text) => !text?.trim() || /undefined|NaN|\[object/.test(text);

const mapValues = (group, change) =>
  Object.fromEntries(Object.entries(group).map(([name, value]) => [name, change(value, name)]));

/** The names, the lengths of the lists and the kind of each message, with the words left out. */
function shapeOf(words) {
  if (Array.isArray(words)) return words.map(shapeOf);
  return typeof words === 'object' ? mapValues(words, shapeOf) : words && typeof words;
}

/** Words that put each message to every language, and note what it gives, so that one game serves them all. */
function listenToAll() {
  const said = [];
  const messages = Object.entries(english).filter(([, message]) => typeof message === 'function');
  const words = mapValues(Object.fromEntries(messages), (_, name) => (...facts) => {
    for (const language of LANGUAGES) {
      const catalogue = registeredLocales().get(language);
      const given = catalogue[name](...facts);
      said.push(...[given].flat().map((text) => ({ language, name, text })));
    }
  });
  return { words, said };
}

function askEverything(controller) {
  const { words, state } = controller.snapshot;
  for (const about of TOPICS) controller.ask({ about });
  for (const rank of [1, 7, 12]) controller.ask({ about: 'card', card: { rank, suit: 'hearts' } });
  for (const pile of ['stock', 'waste', 'foundation-1', ...pilesOf(state).columns]) {
    controller.ask({ about: 'pile', pile });
    pileLabel(words, state, pile);
  }
}

/** Tries the waste and each column on its neighbour and on a foundation, most of which is refused, then plays on. */
function playALittle(controller) {
  const piles = ['waste', ...pilesOf(controller.game.state).columns];
  controller.send({ type: 'undo' });
  controller.send({ type: 'collect' });
  for (const [index, from] of piles.entries()) {
    controller.send(DRAW);
    controller.walk(from, 1);
    controller.walk(from, 1);
    controller.endWalk();
    for (const count of [2, 4, 40]) controller.send({ type: 'move', from, to: 'foundation-1', count });
    controller.sendUp(from);
    controller.pickUp({ from, count: 1 });
    controller.putDown(piles.at(index - 1));
    controller.playBest({ from });
    controller.putBack();
  }
  for (const type of ['undo', 'redo', 'redo']) controller.send({ type });
  askEverything(controller);
}

async function winAndReview(controller) {
  const { position, plays } = ending(0);
  controller.changeSettings({ autoCollect: false });
  await controller.newGame({ position });
  controller.send(move(1, 2));
  controller.send({ type: 'move', from: 'column-2', to: 'column-5', count: 2 });
  askEverything(controller);
  await controller.hint();
  controller.review();
  await vi.waitFor(() => expect(controller.snapshot.review.progress).toBeUndefined(), { interval: 5, timeout: 30_000 });
  for (const turn of [0, 1]) controller.goToTurn(turn);
  controller.closeReview();
  controller.send({ type: 'undo', count: 2 });
  for (const play of plays) {
    await controller.hint();
    controller.send(play);
  }
  expect(controller.snapshot.phase).toBe('won');
}

test('the languages are found', () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining(['de', 'es', 'fr', 'ja', 'pt']));
});

test.each(['full', 'brief'])('every language has a whole text for all that happens, in %s speech', async (speech) => {
  const { words, said } = listenToAll();
  const controller = await open({ words, deal: 24 });
  controller.changeSettings({ brief: speech === 'brief', autoCollect: true });
  for (const rules of ['standard', 'classic', 'emperor', 'indian']) {
    await controller.newGame({ deal: 24, rules });
    playALittle(controller);
  }
  await winAndReview(controller);

  expect(said.filter(({ text }) => isBroken(text))).toEqual([]);
  expect(said.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['refusal', 'withFaceDown', 'copiesOf', 'hintMove', 'moveNumber', 'won']),
  );
});

describe.each(LANGUAGES)('%s', (language) => {
  const catalogue = registeredLocales().get(language);

  test('has every message that English has, and lists of the same lengths', () => {
    expect(shapeOf(catalogue)).toEqual(shapeOf(english));
  });

  test('explains each of the other games', () => {
    const help = Object.values(FAMILY)
      .filter(({ variant }) => variant)
      .flatMap((rules) => [catalogue.gameLine(rules.variant, rules), ...catalogue.howToPlay(rules, rules.variant)]);
    expect(help.filter(isBroken)).toEqual([]);
  });

  test('writes a result that deals the same game when it is pasted', () => {
    const result = catalogue.result(catalogue.title(catalogue.deal(24), catalogue.games.emperor), 120, '4:07', 1);
    expect(readPasted(catalogue, result)).toEqual({ deal: '24', rules: FAMILY.emperor });
  });
});

test('what Help says of the solver’s wins holds for the share that was measured', () => {
  const [, share] = /^\| Forty Thieves +\| +([\d.]+)%/m.exec(readFileSync('docs/family.md', 'utf8'));
  expect(english.aboutSections.flat().join(' ')).toContain(`wins ${+share > 50 ? 'more' : 'less'} than half`);
});
