import { expect, test } from 'vitest';
import { DRAW, UNDO } from '../support/positions.js';
import { ending, open, saveOf, storageOf } from './support.js';

const ends = ({ heard }) => heard.happenings.flatMap(({ type, detail }) => (type === 'end' ? detail.won : []));

test('with undo off, a review does not let the player play on from an earlier turn', async () => {
  async function offersPractice(undo) {
    const controller = await open({ deal: 24, undo });
    controller.send(DRAW);
    controller.review();
    controller.goToTurn(0);
    controller.actInReview('play-from-here');
    return controller.snapshot.practice;
  }
  expect([await offersPractice(true), await offersPractice(false)]).toEqual([true, false]);
});

test('a practice game ends once when it is won, and when it is given up', async () => {
  const { position, plays } = ending(0);
  const controller = await open();
  await controller.newGame({ save: saveOf({ position }, plays[0]) });
  [plays[1], UNDO, plays[1]].forEach(controller.send);
  expect(ends(controller)).toEqual([true]);

  await controller.newGame({ save: saveOf({ deal: 24 }, DRAW) });
  controller.send(DRAW);
  const dealing = controller.requestGame({ deal: 25 });
  controller.answer(0);
  await dealing;
  await controller.ready;
  expect(ends(controller)).toEqual([true, false]);
});

test('a daily deal is shared with its moves, except in a contest', async () => {
  async function sharesMoves(options) {
    const controller = await open({ deal: 'daily', ...options });
    controller.send(DRAW);
    return !!controller.share('').gameLink;
  }
  expect(await Promise.all([{}, { undo: false }, { assists: false }].map(sharesMoves))).toEqual([true, false, false]);
});

test('the number of a past day that was only looked at leads to that day, at a later visit too', async () => {
  const daily = { game: (date) => ({ deal: date === '2025-01-02' ? 777 : 888 }) };
  const contest = { daily, undo: false, assists: false, storage: storageOf() };
  const first = await open(contest);
  await first.requestGame({ deal: 'daily:2025-01-02' });
  await first.requestGame({ deal: 5 });
  await first.flush();
  const later = await open(contest);
  await later.requestGame({ deal: 777, rules: 'easy' });
  expect([later.snapshot.date, later.game.deal]).toEqual(['2025-01-02', 777]);
});
