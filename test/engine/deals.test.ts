import { createGame, dailyDeal, formatRules, loadGame, parseRules, replay, RULES } from 'forty-thieves';
import { expect, test } from 'vitest';
// Layouts made with PySolFC's own generators (pysol_cards), by the PySolFC authors.
import pysolfc from '../fixtures/pysolfc-deals.json';
import long from '../fixtures/pysolfc-long-deals.json';
import { text } from '../support/positions.js';

const error = (code, message = /./) => expect.objectContaining({ code, message: expect.stringMatching(message) });

test.each([...pysolfc.deals, ...long.deals])(
  'deal $deal has the same cards as in PySolFC',
  ({ deal, columns, stock }) => {
    const { state } = createGame({ deal });
    expect(state.columns.map(text)).toEqual(columns);
    expect(text(state.stock.toReversed())).toBe(stock);
  },
);

test('a long number is kept as digits, in a short save, and its log holds the position', () => {
  const game = createGame({ deal: '098765432109876543210' });
  expect([game.deal, game.dealNumber]).toEqual([undefined, '98765432109876543210']);
  expect(JSON.parse(game.save())).toMatchObject({ version: 2, deal: game.dealNumber });
  expect(game.save()).not.toContain('position');
  expect(loadGame(game.save()).events).toEqual(game.events);
  expect(replay([{ ...game.events[0], dealNumber: undefined }])).toEqual(game.state);
});

test('digits within the safe range are that number', () => {
  const game = createGame({ deal: '0024' });
  expect([game.deal, game.dealNumber, game.save()]).toEqual([24, '24', createGame({ deal: 24 }).save()]);
  expect(createGame({ deal: String(2 ** 53) }).dealNumber).toBe('9007199254740992');
});

test.each(['', '0', '-1', ' 7', '1e3', '0x10', '١٢٣', String(2n ** 96n)])('the text %j is not a deal', (deal) => {
  expect(() => createGame({ deal })).toThrow(error('bad-deal', /whole number from 1/));
});

test('a card’s id is its place in the unshuffled packs', () => {
  const { state } = createGame({ deal: 1 });
  const cards = [...state.stock, ...state.columns.flat()].sort((a, b) => a.id - b.id);
  expect(text([0, 12, 13, 26, 39, 52, 103].map((id) => cards[id]))).toBe('AC KC AS AH AD AC KD');
});

test('with no deal, one is picked and named', () => {
  const game = createGame();
  expect(game.state).toEqual(createGame({ deal: game.deal, rules: 'standard' }).state);
});

test.each([0, -1, 1.5, NaN, 2 ** 53, 7n, null])('%s is not a deal', (deal) => {
  expect(() => createGame({ deal })).toThrow(error('bad-deal', /whole number from 1 to 9007199254740991/));
});

test.each([null, 7, { deal: 1, position: '' }, { autoCollect: 'yes' }])('%j are bad options', (options) => {
  expect(() => createGame(options)).toThrow(error('bad-options'));
});

test('the daily deal is the date as a number', () => {
  expect(dailyDeal('2026-12-25')).toBe(20261225);
  expect(dailyDeal('2028-02-29')).toBe(20280229);
});

test.each(['2026-02-29', '2026-13-01', '2026-1-5', '25/12/2026', '2026-12-25T10:00', '', 20261225])(
  '%s is not a date',
  (date) => expect(() => dailyDeal(date)).toThrow(error('bad-date')),
);

test('rules are read from names, mixes and objects, and equal rules are written alike', () => {
  expect(RULES).toEqual({
    easy: { moves: 'runs', passes: 'unlimited' },
    standard: { moves: 'runs', passes: 4 },
    hard: { moves: 'supermove', passes: 1 },
    relaxed: { moves: 'supermove', passes: 1 },
    classic: { moves: 'single', passes: 1 },
  });
  const written = [' Relaxed ', 'supermove:1', 'RUNS : 2', { moves: 'single', passes: 'unlimited' }];
  expect(written.map((rules) => formatRules(parseRules(rules)))).toEqual([
    'hard',
    'hard',
    'runs:2',
    'single:unlimited',
  ]);
});

test.each(['tough', 'constructor', '', 'runs:0', 'runs:', 'runs:2:3', 'runs:2:', 'fly:2', 'runs:1e3', {}, null, 4])(
  '%j are not rules',
  (rules) => expect(() => createGame({ rules })).toThrow(error('bad-rules')),
);
