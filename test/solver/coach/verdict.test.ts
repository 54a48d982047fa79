import { createGame, type Game, type Play } from 'forty-thieves';
import { hint, judgePlays, judgePlaysAsync, review, reviewAsync, winChance, type Review } from 'forty-thieves/solver';
import { describe, expect, test } from 'vitest';
import { DRAW, move } from '../../support/positions.js';
import { BLUNDER, ONE_SPACE } from '../../support/slips.js';
import { after, random } from '../support.js';
import { reshuffled, type MoveHint } from './support.js';

const QUICK = { work: 1 };

/** Follows the hints until one would send a card up from the waste, in a game that is still open. */
function beforeWasteGoesUp(rules: string): { game: Game; hinted: Play } {
  for (let deal = 1; ; deal++) {
    const game = createGame({ deal, rules });
    const isOpen = () => Math.abs(winChance(game) - 0.5) < 0.25;
    for (let plan: string | undefined; game.turns.length < 25 && isOpen();) {
      const advice = hint(game, { ...QUICK, peek: false, plan }) as MoveHint;
      if (advice.reason.code === 'goes-up' && game.state.waste.at(-1)?.rank === 2)
        return { game, hinted: advice.command };
      game.send(advice.command);
      plan = advice.plan;
    }
  }
}

describe.each(['hard', 'emperor'])('under %s, a player who buries a 2 that could go up', (rules) => {
  const { game } = beforeWasteGoesUp(rules);
  const turn = game.turns.length;
  const { rank, suit } = game.state.waste.at(-1)!;
  const other = reshuffled(game, random(40));
  for (const each of [game, other]) each.send(DRAW);
  const { chances, turns } = review(game, QUICK);

  test('is told so, with what to play instead up to the next card', () => {
    expect(turns.flatMap(({ verdict }, index) => (verdict ? index : []))).toEqual([turn]);
    expect(turns[turn].drawback).toEqual({ code: 'buries', card: { rank, suit } });
    const copy = createGame({ deal: game.deal, rules });
    for (const [play] of game.turns.slice(0, turn)) {
      copy.send(
        play.type === 'moved' ? { type: 'move', from: play.from, to: play.to, count: play.cards.length } : DRAW,
      );
    }
    const shows = turns[turn].better!.map((play) => {
      expect(copy.send(play).ok).toBe(true);
      return copy.turns.at(-1)!.some((event) => event.type === 'drew' || 'revealed' in event);
    });
    expect(shows.indexOf(true)).toBe(shows.length - 1);
  });

  test('gets the same verdict whichever cards were to come', () => {
    expect(review(other, QUICK).turns[0]).toMatchObject({ cost: turns[turn].cost, verdict: turns[turn].verdict });
  });

  test('has a graph of win chances, whose every step is a cost and some luck', () => {
    expect(chances).toEqual(chances.map((_, index) => winChance({ state: game.stateAt(index), events: [] })));
    turns.forEach(({ cost, luck }, index) => {
      expect(chances[index] - cost + luck).toBeCloseTo(chances[index + 1], 9);
      if (!game.turns[index].some((event) => event.type === 'drew' || 'revealed' in event)) expect(luck).toBe(0);
    });
  });

  test('may try again: the better plays and their beginning are taken, and the same draw is not', () => {
    const { better, cost, verdict } = turns[turn];
    expect(judgePlays(game, { turn, plays: better! }).kind).toBe('good');
    expect(judgePlays(game, { turn, plays: better!.slice(0, 1) }).kind).not.toBe('worse');
    expect(judgePlays(game, { turn, plays: [DRAW, DRAW] })).toMatchObject({ kind: 'worse', cost, verdict, better });
  });
});

test('a try that loses nothing is unfinished while the waste’s card is still to be played', () => {
  const kinds = new Set<string>();
  for (let deal = 1; !kinds.has('unfinished') && deal < 40; deal++) {
    const game = createGame({ deal, rules: 'hard' });
    game.send(DRAW);
    const { command, reason } = hint(game, { ...QUICK, peek: false }) as MoveHint;
    if (reason.code === 'plays-waste' && reason.moves > 1) kinds.add(judgePlays(game, { plays: [command] }).kind);
  }
  expect(kinds).toContain('unfinished');
  expect(kinds).not.toContain('worse');
});

test('a move that begins a long line is no error, though a quick look misses the rest of it', () => {
  const position = `rules: hard
    foundations: 7C 5H 2S - - - - -
    stock: 3S AD 8S 9S 3C KD 6D TH 4D KH KS KC 5S 6D AC QD 2S 4H 4S 3S QS JC AH 5D JD 7D KD 9D 7D
    waste: 8H 6S TC QC 4C TD 9S 6C 8C KS 9D 5C 4D KC 8D TD 5D JD 8S JS 3H TS 9C JH 7H 9H
    1: 7S AD 6H 5S 4S
    2: 7S QH 2C
    3: QC TH 3D 2D
    4: KH 6S TC 9C 8C
    5: AS 6H 2D QD
    6: QS QH JH
    7: 9H 3D 8H 7H
    8: 8D JC 2H
    9: 7C TS JS 5H`;
  const game = createGame({ position });
  const judgement = judgePlays(game, { plays: [move(1, 10, 1)] });
  expect(judgement.kind).toBe('unfinished');
  expect(judgePlays(game, { plays: [move(1, 10, 1), ...judgement.rest] }).kind).toBe('good');
});

test('a draw that looks costly for a dozen cards, and changes no result, is not an error', () => {
  const position = `rules: hard
    foundations: 3H AH 2C 2D AS 2D - -
    stock: QC 3C TC 8D QS 6C 9S TH QC TH JS 9D 5C JD KC 8H 6H 3C KD
    waste: 6D TS 4H 8S KS JH KD 3D KH KC KS QH KH 4C QD 6S 7H 4C 5D JD 5H 9S 9C 5S 4S 7D 4D 5H
    1: AC 7C 9H TD 9D
    2: 4H 2S QS
    3: 3S 3D QD
    4: 2S AS QH
    5: TD 5D
    6: 2C 4D 7S 8S 7S 6S 5S 4S 3S
    7: JH JS 7D JC TC 9C 8C 7C 6C
    8: 8D TS 9H
    9: 8C 2H 3H JC
    10: 5C 6D 8H 7H 6H`;
  const game = createGame({ position });
  game.send(DRAW);
  const [{ cost, verdict }] = review(game, QUICK).turns;
  expect(cost).toBeGreaterThan(0.04);
  expect(verdict).toBeUndefined();
});

test('filling the only empty column is an error where that could wait for the next card', () => {
  const position = `rules: hard
    foundations: 2H AD AH 3C - - - -
    stock: 2D QC QS 3D JC AS 2H TC 6S 2C 3D AD JS 8C 4D 5S 5S 6H 4C 5H 3C AC 9C 9S TH 7H QC 5D 4S 6D 7S 8H 3S AS 4H 5C 9H 8S 3H 8C 9D KS KD JD 2S JH 6C 8S 8H TC KH TS 3S 4H
    waste: QD 4S JC QS JD KC KH
    1: 3H 4D 2D 9C
    2: KC 5H 6H 6S
    3: JH
    4: 7H KS KD 8D 7D 6D
    5: QH TS 7C 2S
    6: 5D 5C TH 7C 6C
    7: 4C JS
    8: QH QD TD 9S
    10: 7S 9H TD 9D 8D 7D`;
  expect(judgePlays(createGame({ position }), { plays: [move(5, 9, 1)] })).toMatchObject({
    kind: 'worse',
    drawback: { code: 'fills-column', column: 'column-9' },
  });
});

test('with every card known, any play that keeps the win is good, and one that loses it is a blunder', async () => {
  const game = createGame({ position: ONE_SPACE });
  for (const from of [1, 2, 4]) expect(judgePlays(game, { plays: [move(from, 8, 1)] })).toMatchObject({ kind: 'good' });
  const judgement = await judgePlaysAsync(game, { plays: [BLUNDER] });
  const drawback = { code: 'fills-column', column: 'column-8' };
  expect(judgement).toMatchObject({ kind: 'worse', cost: 1, verdict: 'blunder', drawback });
  const state = (judgement as { better: Play[] }).better.reduce(after, game.state);
  expect(winChance({ state, events: [] })).toBe(1);
});

test('the graph comes first, and a review that runs out of time accuses no turn that it has not played out', async () => {
  const { game } = beforeWasteGoesUp('hard');
  game.send(DRAW);
  const told: Review[] = [];
  const { chances, turns } = await reviewAsync(game, { ...QUICK, onProgress: (soFar) => told.push(soFar) });
  const unjudged = turns.map(({ cost, luck }) => ({ cost, luck }));
  expect(turns).not.toEqual(unjudged);
  expect([told[0].chances, told[0].turns, told[0].slip]).toEqual([chances, unjudged, undefined]);
  expect(review(game, { timeMs: 0.001 }).turns).toEqual(unjudged);
});

test.each([
  [null],
  [{}],
  [{ plays: [] }],
  [{ plays: [null] }],
  [{ plays: [move(1, 1, 1)] }],
  [{ plays: [DRAW], turn: 1 }],
])('a try of %j gets a coded error', (attempt) => {
  const act = () => judgePlays(createGame({ deal: 1 }), attempt as never);
  expect(act).toThrow(expect.objectContaining({ code: 'bad-options' }));
});
