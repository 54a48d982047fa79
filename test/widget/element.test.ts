import 'forty-thieves/widget';
import { afterEach, expect, test } from 'vitest';
import { DRAW, move } from '../support/positions.js';

afterEach(() => document.body.replaceChildren());

async function mount(properties) {
  const element = Object.assign(document.createElement('forty-thieves'), { storageKey: 'off', ...properties });
  expect(element.game).toBeNull();
  document.body.append(element);
  await new Promise((resolve) => element.addEventListener('gamestart', resolve));
  return element;
}

const said = (element) => element.shadowRoot.querySelector('[role=status]').textContent.trim();

test('properties reflect attributes, and read as their defaults', async () => {
  const element = await mount({ deal: 1 });
  expect([element.deal, element.rules, element.theme, element.autoCollect, element.position]).toEqual([
    '1',
    'standard',
    'auto',
    'on',
    null,
  ]);
  element.autoCollect = false;
  await Promise.resolve();
  expect([element.getAttribute('auto-collect'), element.game.autoCollect]).toEqual(['off', false]);
});

test('a game that has been replaced no longer speaks', async () => {
  const element = await mount({ deal: 1 });
  const old = element.game;
  expect(await element.newGame({ deal: 2, rules: 'easy' })).toBe(element.game);
  old.send(DRAW);
  old.send(move(1, 2));
  expect(said(element)).toBe('New game: Deal 2, Easy.');
});

test('without a worker, a winnable deal and its hint come from the main thread', async () => {
  const element = await mount({});
  const { command } = await element.hint();
  expect(element.game.send(command).ok).toBe(true);
});
