import { createGame } from 'forty-thieves';
import { createController } from 'forty-thieves/controller';
import { solve } from 'forty-thieves/solver';
import { onTestFinished, vi } from 'vitest';
import { DRAW, move } from '../support/positions.js';

export { siteOf, storageOf, tabOn } from '../support/storages.js';

let readings = 0;

/** Never reads the same twice, so two tabs that act within a millisecond still act in the order that a test gives. */
const now = () => Date.now() + readings++;

/** A controller that is closed after the test. Automatic collection is off unless the options say otherwise. */
export function start(options = {}) {
  const controller = createController({ autoCollect: false, now: vi.isFakeTimers() ? undefined : now, ...options });
  const heard = { speech: [], happenings: [] };
  controller.subscribe(({ speech, happenings }) => {
    if (speech) heard.speech.push(speech);
    heard.happenings.push(...happenings);
  });
  onTestFinished(controller.close);
  onTestFinished(() => void (readings = 0));
  return Object.assign(controller, { heard });
}

export async function open(options = {}) {
  const controller = start(options);
  await controller.ready;
  await controller.flush();
  return controller;
}

export async function draw(controller, count = 1) {
  for (let drawn = 0; drawn < count; drawn++) controller.send(DRAW);
  await controller.flush();
}

const lines = new Map();

/** Wins a game that is untouched, with collection off. */
export async function win(controller) {
  const { game } = controller;
  const key = game.save();
  if (!lines.has(key)) lines.set(key, solve(game.state, { work: 5_000_000 }).line);
  lines.get(key).forEach(controller.send);
  await controller.flush();
}

/** One of 720 different positions, each two moves from a win. */
export function ending(number) {
  const [first, second] = [number % 10, (number + 1 + (Math.floor(number / 10) % 9)) % 10].map((index) => index + 1);
  const foundations = 'KC KC KS KS KH KH KD'.split(' ').toSpliced(Math.floor(number / 90), 0, 'JD');
  return {
    position: `foundations: ${foundations.join(' ')}\n${first}: QD\n${second}: KD`,
    plays: [move(first, 'foundation'), move(second, 'foundation')],
  };
}

export async function winEnding(controller, number) {
  const { position, plays } = ending(number);
  if (controller.snapshot.settings.autoCollect) controller.changeSettings({ autoCollect: false });
  await controller.newGame({ position });
  plays.forEach(controller.send);
}

export const tally = (controller, rules = 'standard') => controller.snapshot.records.tallies[rules];

export function counts(controller, rules = 'standard') {
  const { played = 0, streak = 0, unaided = { won: 0 }, hinted = { won: 0 } } = tally(controller, rules) ?? {};
  return { played, won: unaided.won + hinted.won, streak };
}

export const saveOf = (options, ...commands) => {
  const game = createGame(options);
  commands.forEach(game.send);
  return game.save();
};
