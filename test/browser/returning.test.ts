import { readFileSync } from 'node:fs';
import { createGame, loadGame, RULES } from 'forty-thieves';
import { describe, expect, test } from 'vitest';
import { DRAW, move, NEARLY_WON, REDO, UNDO } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { PHONE, playerAt, tag, useBrowser, winningLine } from './player.js';

const web = useBrowser();
const radio = (player, name) => player.host.getByRole('radio', { name, exact: true });
const title = (player) => player.part('title').innerText();

async function records(player, rules) {
  await player.press('Records');
  const choice = player.dialog.getByRole('combobox');
  if (await choice.count()) await choice.selectOption(await choice.getByText(rules).innerText());
  const [names, values] = await Promise.all(['dt', 'dd'].map((cell) => player.dialog.locator(cell).allInnerTexts()));
  await player.press('Close');
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

async function win(player, line) {
  await player.send(...line);
  await player.dialog.getByRole('heading', { name: 'You won!' }).waitFor();
  const text = await player.dialog.innerText();
  await player.press('Close');
  return text;
}

describe('a new game', () => {
  test('a first visit deals Standard at once, with nothing in the way', async () => {
    const player = await web.visit(web.site.add(pageOf(tag())));
    expect(await title(player)).toBe(`Deal ${await player.deal()}, Standard`);
    expect(await player.host.locator('dialog[open], .welcome').count()).toBe(0);
    expect(await player.host.evaluate((element) => element.game.autoCollect)).toBe(true);
  });

  test.each([
    [['Hard'], RULES.hard, 'Hard (Relaxed)'],
    [['Hard', 'Classic'], RULES.classic, 'Hard (Classic)'],
    [['Custom', '2'], { moves: 'runs', passes: 2 }, 'Custom (runs, 2 passes)'],
    [
      ['Custom', 'Classic', 'Unlimited'],
      { moves: 'single', passes: 'unlimited' },
      'Custom (Classic, unlimited passes)',
    ],
  ])('the choices %j are dealt, by touch at 320 px', async (choices, rules, name) => {
    const player = await web.open({}, PHONE);
    await player.button('New game').tap();
    await player.button('Difficulty').tap();
    for (const choice of choices) await radio(player, choice).tap();
    await player.button('Deal').tap();
    await expect.poll(async () => (await player.state()).rules).toEqual(rules);
    expect(await player.heard()).toBe(`New game: Deal ${await player.deal()}, ${name}.`);
  });

  test('a wrong deal number is explained, as text, and a pasted one is dealt', async () => {
    const player = await web.open();
    const field = player.host.getByRole('textbox');
    await player.press('New game', 'Deal by number');
    await field.fill('<b>12</b>');
    await field.press('Enter');
    expect(await player.dialog.getByRole('status').innerText()).toMatch(/^"<b>12<\/b>" is not a deal number/);
    await field.fill(' #１,２３４ ');
    await field.press('Enter');
    await expect.poll(player.deal).toBe(1234);
    expect(await player.focused()).toBe('New game');
  });

  test('leaving a game in progress asks first, and breaks the streak', async () => {
    const player = await web.open();
    await player.newGame({ position: NEARLY_WON });
    await win(player, [move(1), move(2)]);
    await player.newGame({ deal: 1 });
    await player.send(DRAW);
    await player.press('New game', 'Difficulty');
    await radio(player, 'Easy').check();
    await player.press('Deal');
    expect(await player.dialog.innerText()).toContain('(Deal 1, Standard) will count as not won');
    await player.press('Cancel');
    expect([await player.deal(), await radio(player, 'Easy').isChecked()]).toEqual([1, true]);
    await player.press('Deal', 'Leave game');
    await expect.poll(player.deal).not.toBe(1);
    expect(await records(player, 'Standard')).toMatchObject({
      Played: '2',
      'Win rate': '50%',
      'Current streak': '0',
      'Best streak': '1',
    });
  });

  test('the demo page takes a deal, rules and a language from its link, and loads only that language', async () => {
    const demo = readFileSync('demo/index.html', 'utf8');
    const player = await web.visit(`${web.site.add(demo)}?deal=24&rules=classic&lang=es-MX`);
    await expect.poll(() => title(player)).toBe('Reparto 24, Difícil (Clásico)');
    expect(await player.page.locator('script[src*=locales]').count()).toBe(1);
  });
});

describe('the daily deal', () => {
  test.each([
    ['Pacific/Kiritimati', '2026-12-31T09:59:00Z', '2026-12-31T10:01:00Z'],
    ['Pacific/Pago_Pago', '2027-01-01T10:59:00Z', '2027-01-01T11:01:00Z'],
  ])('changes at midnight in %s', async (timezoneId, before, after) => {
    const context = await web.context({ timezoneId });
    await context.clock.setFixedTime(before);
    const player = await web.visit(web.site.add(pageOf(tag({ deal: 'daily', rules: 'hard' }))), context);
    expect([await player.deal(), (await player.state()).rules]).toEqual([20261231, RULES.standard]);
    await player.send(DRAW);
    await context.clock.setFixedTime(after);
    await player.reload();
    expect(await player.deal()).toBe(20270101);
  });

  test('days won fill the calendar and make a streak, past days too', async () => {
    const context = await web.context();
    await context.clock.setFixedTime('2026-03-01T12:00:00');
    const player = await web.visit(web.site.add(pageOf(tag({ 'auto-collect': 'off' }))), context);
    await player.press('New game', 'Daily Deal', 'Play today’s deal');
    await expect.poll(player.deal).toBe(20260301);
    await win(player, winningLine({ deal: 20260301 }));
    await player.press('New game', 'Daily Deal');
    expect(await player.button('March 2, 2026').isDisabled()).toBe(true);
    await player.press('Previous month', 'February 28, 2026');
    await expect.poll(player.deal).toBe(20260228);
    expect(await win(player, winningLine({ deal: 20260228 }))).toContain('Daily Deal 2026-02-28');
    await player.press('New game', 'Daily Deal');
    expect(await player.dialog.innerText()).toContain('Streak: 2 days');
    expect(await player.part('won').getAttribute('aria-label')).toBe('March 1, 2026, won');
  });

  test('is kept side by side with an ordinary game', async () => {
    const player = await web.open();
    const ordinary = await player.deal();
    await player.send(DRAW);
    await player.press('New game', 'Daily Deal', 'Play today’s deal');
    await expect.poll(() => title(player)).toContain('Daily');
    await player.send(DRAW, DRAW);
    await player.reload();
    expect([await title(player), await player.moves()]).toEqual([expect.stringContaining('Daily'), 2]);
    await player.press('New game', 'Unfinished games', `Deal ${ordinary}, Standard`);
    expect([await player.deal(), await player.moves()]).toEqual([ordinary, 1]);
    await player.press('New game', 'Unfinished games');
    await player.host.getByRole('button', { name: /^Daily Deal/ }).waitFor();
    await player.press('Back', 'Daily Deal');
    expect(await player.part('unfinished').getAttribute('aria-label')).toMatch(/, unfinished$/);
    await player.press('Play today’s deal');
    await expect.poll(player.moves).toBe(2);
  });
});

describe('Continue', () => {
  test('a reload in mid-game gives the position and both histories, back to the deal', async () => {
    const player = await web.open();
    const deal = await player.deal();
    await player.send(...winningLine({ deal }).slice(0, 30), UNDO, UNDO);
    const before = await player.state();
    await player.reload();
    expect(await player.button('New game').count()).toBe(1);
    await player.press('Continue');
    expect([await player.state(), await player.focused()]).toEqual([before, expect.stringMatching(/^Stock/)]);
    expect(await player.send(REDO, REDO, REDO)).toEqual([true, true, false]);
    await player.keys(...Array(30).fill('z'));
    expect(await player.state()).toEqual(createGame({ deal }).state);
  });

  test('the clock runs from the first move, stops for dialogs and a hidden page, and outlasts a reload and a restart', async () => {
    const context = await web.context();
    await context.clock.install();
    const player = await web.visit(web.site.add(pageOf(tag({ deal: 1 }))), context);
    await context.clock.pauseAt(Date.now() + 60_000);
    const after = async (ms) => context.clock.runFor(ms).then(() => player.part('clock').innerText());
    const hide = (hidden) =>
      player.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);

    expect(await after(5000)).toBe('0:00');
    await player.send(DRAW);
    expect(await after(65_000)).toBe('1:05');
    await player.press('Help');
    expect(await after(9000)).toBe('1:05');
    await player.press('Close');
    await hide(true);
    expect(await after(9000)).toBe('1:05');
    await hide(false);
    expect(await after(2000)).toBe('1:07');
    await player.reload();
    expect(await after(9000)).toBe('1:07');
    await player.press('Continue', 'New game', 'Restart', 'Restart');
    expect([await after(1000), await player.moves(), await player.deal()]).toEqual(['1:08', 0, 1]);
    expect((await records(player, 'Standard')).Played).toBe('1');
  });

  test('a second widget keeps its own game, and a storage key its own settings too', async () => {
    const first = await web.visit(
      web.site.add(pageOf(tag({ deal: 1 }) + tag({ deal: 1 }) + tag({ deal: 1, 'storage-key': 'side' }))),
    );
    const players = [0, 1, 2].map((index) => playerAt(first.page, first.page, index));
    for (const [index, player] of players.entries()) await player.send(...Array(index + 1).fill(DRAW));
    await first.choose('Four-colour deck');
    expect(await Promise.all(players.map((player) => player.part('four-colour').count()))).toEqual([1, 1, 0]);
    await first.reload();
    expect(await Promise.all(players.map((player) => player.moves()))).toEqual([1, 2, 3]);
  });

  test.each([
    ['blocked', () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') })],
    ['full', () => (Storage.prototype.setItem = () => JSON.parse('full'))],
  ])('when storage is %s, play goes on, it says so once, and a sign stays', async (_, sabotage) => {
    const player = await web.open({ deal: 1 }, {}, sabotage);
    await player.send(DRAW);
    expect(await player.heard()).toBe('Drew 3 of spades. This browser cannot save your game. You can still play.');
    expect(await player.message()).toContain('cannot save');
    await player.send(DRAW);
    expect([await player.message(), (await records(player, 'Standard')).Played]).toEqual(['', '1']);
    expect(await player.part('unsaved').innerText()).toBe('Not saved');
  });

  test('the frozen version 1 entries open whole', async () => {
    const entries = JSON.parse(readFileSync('test/fixtures/storage-v1.json', 'utf8'));
    const context = await web.context();
    await context.addInitScript((all) => void (location.host && Object.assign(localStorage, all)), entries);
    const player = await web.visit(web.site.add(pageOf(tag())), context);
    const saved = JSON.parse(entries['forty-thieves:game:1:daily:2026-12-24']);
    expect([await title(player), await player.state()]).toEqual([
      'Daily Deal 2026-12-24, Standard',
      loadGame(saved.save).state,
    ]);
    expect([
      await player.part('clock').innerText(),
      await player.part('four-colour').count(),
      await player.message(),
    ]).toEqual(['1:23', 1, '']);
    expect(await records(player, 'Hard (Classic)')).toMatchObject({
      Played: '7',
      Won: '3',
      'Won with hints': '1',
      'Best time': '9:05\n8:00 with hints',
    });
    await player.press('New game', 'Unfinished games', 'Deal 24, Standard');
    expect(await player.send(REDO)).toEqual([true]);
  });
});

describe('records', () => {
  test('a game counts once, however often it is won, and under its own rules', async () => {
    const player = await web.open({ position: NEARLY_WON, rules: 'classic' });
    expect((await records(player, 'Classic')).Played).toBe('0');
    await win(player, [move(1), move(2)]);
    await player.send(UNDO);
    await player.reload();
    await win(player, [REDO]);
    await player.newGame({ position: NEARLY_WON, rules: 'relaxed' });
    await player.send(move(1));
    expect(await records(player, 'Classic')).toMatchObject({ Played: '1', Won: '1', 'Fewest moves': '–' });
    expect(await records(player, 'Relaxed')).toMatchObject({ Played: '1', Won: '0' });
  });

  test('the win screen gives the figures and new bests, tells hints apart, and copies a result', async () => {
    const player = await web.open({ deal: 24 }, { permissions: ['clipboard-read', 'clipboard-write'] });
    const line = winningLine({ deal: 24 });
    expect(await win(player, line)).toMatch(/Time\s+[\d:]+\s+New best time!\s+New best: fewest moves!/);
    await player.newGame({ deal: 24 });
    await player.host.evaluate((element) => element.hint().then(() => element.hint()));
    await player.send(...line);
    await player.dialog.waitFor();
    expect(await player.dialog.innerText()).toMatch(/Hints\s+1\s+(?!.*fewest moves)/s);
    await player.press('Share', 'Copy result');
    await expect.poll(() => player.dialog.getByRole('status').innerText()).toBe('Copied.');
    expect(await player.page.evaluate(() => navigator.clipboard.readText())).toMatch(
      new RegExp(`^Forty Thieves, Deal 24, Standard: ${line.length} moves in \\d+:\\d\\d, 1 hint$`),
    );
    await player.press('Close');
    expect(await records(player, 'Standard')).toMatchObject({ Won: '2', 'Won with hints': '1', 'Current streak': '2' });
  });

  test('resetting asks first', async () => {
    const player = await web.open({ deal: 1 });
    await player.send(DRAW);
    await player.press('Records', 'Export, import or reset', 'Reset records', 'Cancel', 'Close');
    expect((await records(player, 'Standard')).Played).toBe('1');
    await player.press('Records', 'Export, import or reset', 'Reset records', 'Reset records', 'Close');
    expect((await records(player, 'Standard')).Played).toBe('0');
  });
});

describe('settings', () => {
  test('each takes effect and is remembered, over the page’s default', async () => {
    const player = await web.open({ deal: 1 });
    const looks = async () => {
      const [stock, foundation] = await Promise.all(
        ['stock', 'foundation-1'].map((pile) => player.pile(pile).boundingBox()),
      );
      const colours = await player.host
        .locator('.card:not(.down)')
        .evaluateAll((cards) => cards.map((card) => getComputedStyle(card).color));
      return {
        collects: await player.host.evaluate((element) => element.game.autoCollect),
        stockLeft: stock.x < foundation.x,
        colours: new Set(colours).size,
        clock: await player.part('clock').textContent(),
        courts: (await player.host.locator('.robe').count()) > 0,
        contrast: await player.part('high-contrast').count(),
      };
    };
    expect(await looks()).toEqual({
      collects: false,
      stockLeft: false,
      colours: 2,
      clock: '0:00',
      courts: true,
      contrast: 0,
    });
    for (const name of [
      'Send safe cards',
      'Stock on the left',
      'Four-colour',
      'clock',
      'Large indices',
      'High contrast',
    ]) {
      await player.choose(name);
    }
    const changed = { collects: true, stockLeft: true, colours: 4, clock: '', courts: false, contrast: 1 };
    expect(await looks()).toEqual(changed);
    await player.reload();
    await expect.poll(looks).toEqual(changed);
  });

  test('sound starts off, and the button turns it on, and off again', async () => {
    const player = await web.open({ deal: 1 }, {}, () => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        window.device = this.context;
        start.call(this, when);
      };
    });
    const notes = () => player.page.evaluate(() => window.notes);
    await player.pile('stock').click();
    expect(await notes()).toBe(0);
    await player.press('Sound: off');
    const chime = await notes();
    await player.pile('stock').click();
    expect(await notes()).toBe(chime + 1);
    await player.reload();
    await player.pile('stock').click();
    await player.press('Sound: on');
    await expect.poll(() => player.page.evaluate(() => window.device.state)).toBe('suspended');
  });
});

test.each([
  ['classic', /strictly one at a time.*one pass/s],
  ['runs:2', /at any length.*2 passes/s],
])('Help gives the rules in play: %s', async (rules, words) => {
  const player = await web.open({ deal: 1, rules });
  await player.press('Help');
  expect(await player.dialog.innerText()).toMatch(words);
});
