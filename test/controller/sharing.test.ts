import { RULES } from 'forty-thieves';
import { english, readPasted } from 'forty-thieves/controller';
import { describe, expect, test } from 'vitest';
import released from '../fixtures/storage-v1.json';
import { DRAW, move, NEARLY_WON } from '../support/positions.js';
import { counts, draw, open, saveOf, start, storageOf, win, winEnding } from './support.js';

const PAGE = 'https://example.com/play?edition=2';

describe('a link', () => {
  test.each([
    { deal: 24, rules: 'classic' },
    { deal: '98765432109876543210', rules: 'emperor:supermove:2' },
    { deal: 'daily:2026-01-02' },
    { position: NEARLY_WON.replace('1: QD', 'stock: Q♦'), rules: 'easy' },
  ])('carries %j, from the start or as it stands', async (game) => {
    const sender = await open(game);
    const dealt = sender.snapshot;
    sender.send(DRAW);
    const { dealLink, gameLink } = sender.share(PAGE);
    const receiver = await open({ rules: 'hard', deal: 1 });
    await receiver.newGame({ save: dealLink });
    expect(receiver.snapshot).toMatchObject({ state: dealt.state, title: dealt.title, practice: false });
    await receiver.newGame({ save: `Look: ${gameLink.replace(/.{72}/g, '$&\r\n')}. Bye` });
    expect(receiver.snapshot).toMatchObject({ state: sender.snapshot.state, practice: true });
  });

  test('does not cost its receiver the game that they had, and is resumed when it is opened again', async () => {
    const storage = storageOf();
    const receiver = await open({ storage, deal: 'random' });
    const { title } = receiver.snapshot;
    await draw(receiver, 3);
    const save = (await open({ deal: 24 })).share(PAGE).dealLink;
    await receiver.requestGame({ save });
    await draw(receiver);
    const later = await open({ storage });
    await later.newGame({ save });
    expect(later.snapshot).toMatchObject({ moves: 1, waiting: [{ title }], records: { recent: [] } });
  });

  test('that opens the page leaves a way to the deal that the page had named', async () => {
    const storage = storageOf();
    const first = await open({ storage, deal: 'random' });
    await first.newGame({ deal: 24 });
    await draw(first, 3);
    const receiver = start({ storage });
    await receiver.newGame({ save: '#forty-thieves=deal/5/standard/' });
    expect(receiver.snapshot.waiting).toMatchObject([{ title: 'Deal 24, Standard' }]);
  });

  test('or a save that is pasted again goes on where the player was', async () => {
    const controller = await open({ deal: 1 });
    const save = saveOf({ deal: 5 });
    await controller.requestGame({ save });
    await draw(controller, 5);
    await controller.requestGame({ save });
    expect(controller.snapshot.moves).toBe(5);
  });

  test('that is cut short anywhere is refused, and never opens another game', async () => {
    const sender = await open({ deal: 1234, rules: 'streets:runs:12' });
    sender.send(DRAW);
    const { dealLink, gameLink } = sender.share('');
    for (const link of [dealLink, gameLink]) {
      for (let length = '#forty-thieves='.length; length < link.length; length++) {
        const cut = sender.newGame({ save: link.slice(0, length) });
        await expect(cut).rejects.toMatchObject({ name: 'FortyThievesError' });
      }
    }
    await expect(sender.newGame({ save: gameLink + 'A'.repeat(2e6) })).rejects.toMatchObject({ code: 'too-large' });
  });

  test('is not made for a game that is too long for one', async () => {
    const sender = await open({ deal: 1 });
    await sender.newGame({ save: saveOf({ deal: 1, rules: 'easy' }).replace('"turns":"', `$&${'.'.repeat(13_000)}`) });
    expect(sender.share(PAGE)).toMatchObject({ hasMoves: true, gameLink: undefined, dealLink: expect.any(String) });
  });

  test('keeps a route in the address, and wins no day that is still far off', async () => {
    const controller = await open({ deal: 'daily:2099-01-01' });
    const { dealLink } = controller.share('https://example.com/#/games');
    expect(dealLink).toBe('https://example.com/#/games?forty-thieves=daily/2099-01-01');
    await controller.newGame({ save: dealLink });
    expect(controller.snapshot).toMatchObject({ date: undefined, title: 'Deal 20990101, Standard' });
  });
});

describe('pasted text', () => {
  test.each([
    'standard',
    'classic',
    'runs:12',
    'josephine',
    'forty-and-eight',
    'streets:supermove:1',
    'rank-and-file:runs:unlimited',
    '9x5',
    '11x3-down2-other-suit-aces:runs:3',
  ])('that is a result under %s opens that deal', async (rules) => {
    const { title, state } = (await open({ deal: 777, rules })).snapshot;
    const line = english.result(title, 240, '8:18', 1);
    expect(readPasted(english, ` ${line.replaceAll(' ', '\u00A0')}\n`)).toEqual({ deal: '777', rules: state.rules });
  });

  test.each([
    ['Forty Thieves, Daily Deal 2026-12-24, Standard: 240 moves in 8:18', { deal: 'daily:2026-12-24' }],
    ['Forty Thieves, Set position, Standard: 2 moves in 0:03', undefined],
    ['12 34', undefined],
    ['24.', { deal: '24' }],
    ['Deal: 24', { deal: '24' }],
    ['“1,234”', { deal: '1234' }],
    ['2026-12-24', { deal: 'daily:2026-12-24' }],
    ['2026-12-30 Forty Thieves, Deal 77, Hard (Classic): 240 moves in 8:18', { deal: '77', rules: RULES.classic }],
    ['[12/30/26, 9:05 PM] Ann: Forty Thieves, Deal 77, Easy: 240 moves in 8:18', { deal: '77', rules: RULES.easy }],
    ['2026-12-30 09:05 Forty Thieves, Daily Deal 2026-12-24, Standard: 240 moves', { deal: 'daily:2026-12-24' }],
    ['2026-12-30: Cuarenta ladrones, Reparto 77, Fácil', undefined],
    ['2026-12-24.', { deal: 'daily:2026-12-24' }],
    ['> Forty Thieves, Deal 77,\n> Easy: 240 moves in 8:18', { deal: '77', rules: RULES.easy }],
    ['Deal 1, Easy or Deal 2, Easy', undefined],
    [' #ms24 ', { deal: '24' }],
    [saveOf({ deal: 1 }), { save: saveOf({ deal: 1 }) }],
  ])('%j is %j', (text, options) => expect(readPasted(english, text)).toEqual(options));
});

describe.each([
  ['a link to a game', (sender) => sender.share(PAGE).gameLink],
  ['a link to a deal', (sender) => sender.share(PAGE).dealLink],
  ['a save', (sender) => sender.game.save()],
])('%s opens when it is', (name, textOf) => {
  const wrapped = (text, width, end) => text.replace(new RegExp(`.{${width}}`, 'g'), `$&${end}`);

  test.each([
    ['wrapped at 72 columns', (text) => wrapped(text, 72, '\r\n')],
    ['wrapped, and pasted into a field of one line', (text) => wrapped(text, 41, ' ')],
    ['quoted in a reply', (text) => `> Try this: ${wrapped(text, 45, '\n> > ')}\n> See you, Ann`],
    ['quoted-printable', (text) => wrapped(text.replaceAll('=', '=3D'), 50, '=\r\n')],
    ['escaped', (text) => text.replaceAll('=', '%3D')],
    ['put inside another link', (text) => `https://example.org/?url=${encodeURIComponent(text)}&data=05`],
    ['in brackets, with curly quotes', (text) => `<${text.replace(/"([^"]*)"/g, '“$1”')}>.`],
  ])('%s', async (_, dress) => {
    const sender = await open({ position: NEARLY_WON, rules: 'classic' });
    if (name === 'a link to a deal') await sender.newGame({ deal: 1234 });
    else sender.send(move(1, 3));
    const receiver = await open({ deal: 1 });
    await receiver.requestGame(readPasted(english, dress(textOf(sender))));
    expect(receiver.snapshot.state).toEqual(sender.snapshot.state);
  });
});

describe('an export', () => {
  test('takes games, records and settings to another device, with nothing counted twice', async () => {
    const a = await open({ storage: storageOf(released) });
    const b = await open({ storage: storageOf(), deal: 'random' });
    await winEnding(a, 0);
    await winEnding(b, 1);
    const file = await a.exportGames();
    expect([await b.importGames(`\uFEFF${file}\r\n`), await b.importGames(file)]).toEqual([2, 0]);
    expect([counts(b), b.snapshot.settings.fourColour]).toEqual([{ played: 5, won: 3, streak: 3 }, true]);
    expect(b.snapshot.waiting.map(({ title }) => title).sort()).toEqual([
      'Daily Deal 2026-12-24, Standard',
      'Deal 24, Standard',
    ]);

    // Both play on, and then meet again.
    for (let game = 0; game < 10; game++)
      for (const [side, device] of [a, b].entries()) await winEnding(device, 2 + 2 * game + side);
    await a.importGames(await b.exportGames());
    await b.importGames(await a.exportGames());
    await b.importGames(file);
    for (const device of [a, b]) expect(counts(device)).toMatchObject({ played: 25, won: 23 });
  });

  test('takes the place of no game in progress, and brings back what a reset erased', async () => {
    const a = await open({ deal: 'random' });
    const b = await open({ deal: 'random' });
    await draw(a, 2);
    await draw(b, 5);
    const file = await a.exportGames();
    await b.importGames(file);
    expect([b.snapshot.moves, b.snapshot.waiting.map(({ title }) => title)]).toEqual([5, [a.snapshot.title]]);
    a.resetRecords();
    await a.importGames(file);
    expect(counts(a).played).toBe(1);
  });

  test('keeps both lines of a game that has gone two ways since the last import', async () => {
    const [a, b] = [await open({ deal: 24 }), await open({ deal: 'random', rules: 'hard' })];
    await draw(a, 2);
    await b.importGames(await a.exportGames());
    await b.continueGame(b.snapshot.waiting[0].slot);
    a.send(move(7, 3));
    await draw(b, 2);
    await a.importGames(await b.exportGames());
    expect(a.snapshot).toMatchObject({ moves: 3, waiting: [{ moves: 4 }] });
  });

  test('leaves the table alone if its own game is over', async () => {
    const [a, b] = [await open({ deal: 'random' }), await open({ deal: 'random' })];
    await a.requestGame({ deal: 24 });
    await win(a);
    const { game } = b;
    await b.importGames(await a.exportGames());
    expect([b.game, counts(b).won]).toEqual([game, 1]);
  });

  test('does not bring back a game that has been won since', async () => {
    const controller = await open({ deal: 24 });
    controller.send(DRAW);
    const file = await controller.exportGames();
    controller.send({ type: 'undo' });
    await win(controller);
    expect([await controller.importGames(file), controller.snapshot.phase]).toEqual([0, 'won']);
  });
});
