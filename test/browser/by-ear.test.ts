// What is said is tested without a browser, in test/controller/speech.test.ts. These are the keys, the focus and the page.
import { expect, test } from 'vitest';
import { lookAlike, midGame, seeded } from '../support/hidden-cards.js';
import { DRAW, FULL, move, position, text } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { playerAt, tag, useBrowser } from './player.js';

const web = useBrowser();
const RUN = position({ ...FULL, 1: 'KD 9S 8S 7S', 2: 'TS', 3: 'AH 8S', 4: '', 5: 'AH', waste: '4D 6S', stock: '2H' });
const ENDING = 'foundations: KC KC KD KD KH KH KS 6S\nstock: 9S 7S\n1: 8S QS JS\n2: TS KS';

async function atTheTable(attributes = { position: RUN }, before?) {
  const player = await web.open(attributes, {}, before);
  await player.keys('Tab');
  return player;
}

const after = async (player, keys) => player.keys(...keys.split(' ')).then(player.heard);
const typeAs = (player, key, code, more = {}) => player.pile('stock').dispatchEvent('keydown', { key, code, ...more });

test('the table is a toolbar of twenty buttons with one tab stop, and a newcomer is greeted once', async () => {
  const player = await atTheTable();
  expect(await player.host.getByRole('toolbar').getByRole('button').count()).toBe(20);
  expect([await player.focused(), await player.heard()]).toEqual([
    'Stock, 89 cards',
    expect.stringMatching(/question mark.*focus mode/),
  ]);
  const visited = [];
  for (const key of ['ArrowLeft', 'Home', 'ArrowLeft', 'ArrowRight', 'End', 'Tab', 'Shift+Tab']) {
    await player.keys(key);
    visited.push((await player.focused()).split(',')[0]);
  }
  expect(visited).toEqual(['Waste', 'Foundation 1', 'Column 10', 'Foundation 1', 'Column 10', 'Undo', 'Column 10']);
  await player.reload();
  await player.keys('Tab');
  expect(await player.heard()).toBe('');
});

test('each key does what the list of keys says', async () => {
  const player = await atTheTable();
  for (const [keys, said] of [
    ['1', 'Picked up run from 9 of spades.'],
    ['Escape', 'Put back.'],
    ['w 1', 'To column 1. Uncovers 4 of diamonds.'],
    ['Control+z', 'Undone: 6 of spades back to waste.'],
    ['5 f', 'To foundation.'],
    ['z c z y', 'Redone. Ace of hearts to foundation.'],
    ['Space', 'Drew 2 of hearts.'],
    ['z d ArrowLeft r', 'Drew 2 of hearts.'],
    ['Shift+Digit1', 'Column 1, 4 cards'],
    ['Shift+KeyW', 'Waste, 3 cards'],
    ['p 3', 'Column 3, 2 cards'],
    ['t', '1: 7 of spades.'],
    ['m', '2 of hearts, waste to foundation.'],
    ['l', '2 of hearts: top of waste.'],
    ['o', 'Hearts: ace and none.'],
    ['s', '88 cards in the stock'],
    ['e', 'Columns 4 and 5 are empty.'],
    ['b', 'Which card?'],
    ['k', 'Which suit?'],
    ['d', 'King of diamonds: column 1 under 3, and in the stock.'],
    ['b 1 0 s', '10 of spades: top of column 2'],
    ['b Escape', 'Cancelled.'],
    ['b ArrowLeft d', 'Drew'],
    ['2 1 t n', 'Earlier: Only the 6 of spades'],
    ['h', /^(Hint|Looking|This position|No win)/],
  ]) {
    if (keys === 'h') await player.keys('h').then(() => expect.poll(player.heard).toMatch(said));
    else expect(await after(player, keys), keys).toContain(said);
  }
});

test('arrows and Enter take part of a run, also while a button of the bar has the focus', async () => {
  const player = await atTheTable();
  expect(await after(player, 'ArrowRight ArrowUp')).toBe('8 of spades, under 1, in the run.');
  expect(await after(player, 'Enter')).toBe('Picked up run from 8 of spades. Fits empty 4.');
  expect(await player.pile(1).getAttribute('aria-current')).toBe('true');
  await player.keys('ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  expect(text((await player.state()).columns[3])).toBe('8S 7S');
  expect(await after(player, 'z Tab 1 ArrowDown')).toBe('Picked up run from 8 of spades. Fits empty 4.');
  await player.keys('4', 'Space');
  expect([await player.focused(), await player.moves()]).toEqual(['Undo', 0]);
});

test('every key works on the common layouts, and columns 11 to 13 have theirs', async () => {
  const player = await atTheTable({ deal: 1, rules: 'lucas' });
  const shiftKey = true;
  await player.keys('d');
  for (const [layout, said, ...event] of [
    ['French', /^Column 1,/, '1', 'Digit1', { shiftKey }],
    ['US International', /^Column 6,/, 'Dead', 'Digit6', { shiftKey }],
    ['US', /^Column 11,/, '_', 'Minus', { shiftKey }],
    ['German', /^Column 12,/, 'Dead', 'Equal', { shiftKey }],
    ['any', /^Column 13,/, 'Backspace', 'Backspace', { shiftKey }],
    ['Hebrew', /^Picked up/, "'", 'KeyW'],
    ['Russian', /^Clubs:/, 'щ', 'KeyO'],
    ['Dvorak', /^Clubs:/, ';', 'KeyZ'],
    ['Hindi', /^Clubs:/, 'ो', 'KeyO'],
  ]) {
    await typeAs(player, ...event);
    expect(await player.heard(), layout).toMatch(said);
  }
  await player.keys('Escape', 'Backspace');
  expect(await player.pile(13).getAttribute('aria-current')).toBe('true');

  for (const [layout, ...event] of [
    ['Russian', '?', 'Digit7', { shiftKey }],
    ['Canadian French', '?', 'Digit6', { shiftKey }],
    ['German', '?', 'Minus', { shiftKey }],
    ['Arabic', '؟', 'Slash', { shiftKey }],
    ['Brazilian', '?', 'KeyW', { ctrlKey: true, altKey: true, modifierAltGraph: true }],
  ]) {
    await typeAs(player, ...event);
    expect(await player.dialog.innerText(), layout).toContain('columns 11, 12 and 13');
    await player.keys('Escape');
  }
});

test('character keys can be switched off, and never act with a modifier or in a text field', async () => {
  const player = await atTheTable();
  await player.keys('Alt+d', 'Control+d', 'Meta+d');
  await player.press('New game', 'Deal by number');
  await player.host.getByRole('textbox').pressSequentially('12d');
  await player.keys('Escape');
  await player.choose('Single-key shortcuts');
  await player.pile('stock').focus();
  await player.keys('d', '1', '2');
  expect(await player.moves()).toBe(0);
  await player.keys('Enter');
  expect(await player.moves()).toBe(1);
});

test('a game is won by a screen reader’s clicks alone, and a run for an empty column asks how many', async () => {
  const player = await web.open({ position: ENDING });
  // As Chromium sends such a click: a pointer at the button's corner, which is still down at the click.
  const click = async (...piles) => {
    for (const pile of piles) {
      await player.pile(pile).evaluate((button) => {
        const { x: clientX, y: clientY } = button.getBoundingClientRect();
        for (const type of ['pointerdown', 'pointerup', 'click']) {
          button.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX, clientY, detail: 1, buttons: 1 }));
        }
      });
    }
  };
  await click(1, 3);
  await player.press('2 cards, from queen of spades');
  expect(await player.heard()).toMatch(/^To column 3\. Uncovers 8 of spades\./);
  await click(2, 4, 'stock', 'waste', 5, 'stock');
  for (const from of ['waste', 1, 5, 2, 3, 3, 4]) await click(from, 'foundation-1');
  expect((await player.state()).status).toBe('won');
});

test('one command gives one announcement, also when the page sends it, and a repeated refusal differs from the last', async () => {
  const player = await atTheTable({ position: RUN, 'auto-collect': 'on' });
  await player.host.locator('[role=status]').evaluate((region) => {
    window.said = [];
    new MutationObserver((changes) => changes.forEach(() => window.said.push(region.textContent))).observe(region, {
      childList: true,
    });
  });
  for (const command of [move(3, 4), move(2, 1), move(2, 1)]) await player.send(command);
  const said = await player.page.evaluate(() => window.said);
  const reason = 'Only the 6 of spades can go on the 7 of spades.';
  expect(said.map((line) => line.trim())).toEqual([
    '8 of spades to column 4. Ace of hearts went up. Column 3 is empty.',
    reason,
    reason,
  ]);
  expect(said[1]).not.toBe(said[2]);
});

test('focus goes into each dialog, and returns to where it was, which is said', async () => {
  const player = await atTheTable();
  await player.keys('d', '?');
  // The live region is emptied, or it would be read out again when the dialog closes.
  expect([await player.focused(), await player.heard()]).toEqual(['Close', '']);
  await player.keys('Escape');
  await expect.poll(player.heard).toBe('Back at Stock, 88 cards.');
  expect(await after(player, 'r')).toMatch(/^Drew/);
  for (const name of ['New game', 'Table as text', 'Records', 'Settings', 'Help']) {
    await player.reveal(name);
    await player.button(name).press('Enter');
    expect(await player.dialog.evaluate((dialog) => dialog.matches(':modal:focus-within'))).toBe(true);
    await player.keys('Escape');
    expect([name, 'Menu']).toContain(await player.focused());
  }
});

test('the focus is not lost to a click on the status bar, or to Tab while the game fills the window', async () => {
  const player = await atTheTable({ position: RUN }, () =>
    Object.defineProperty(document, 'fullscreenEnabled', { value: false }),
  );
  await player.part('pass').click();
  expect(await after(player, 'd')).toMatch(/^Drew/);
  await player.press('Full screen');
  await player.pile('stock').focus();
  await player.keys('Shift+Tab');
  expect(await player.part('controls').evaluate((bar) => bar.matches(':focus-within'))).toBe(true);
  await player.keys('Tab');
  expect(await player.focused()).toMatch(/^Stock/);
});

test('nothing in the page gives away a card that is face down or in the stock', async () => {
  const random = seeded(7);
  const state = midGame('emperor', 7, 20, random);
  const everything = async () => {
    const player = await atTheTable({ position: lookAlike(state, random), rules: 'emperor' }, () =>
      Object.defineProperty(performance, 'now', { value: () => 0 }),
    );
    await player.keys('ArrowRight', 'ArrowUp', 'ArrowUp', 'Enter', '2');
    await player.host.evaluate((element) => element.open('table-as-text'));
    // Ids tell twins apart, and passing attributes and announcements depend on the moment.
    return player.host.evaluate(({ shadowRoot }) => {
      const copy = shadowRoot.querySelector('.frame').cloneNode(true);
      for (const node of copy.querySelectorAll('.unseen')) node.remove();
      return copy.outerHTML
        .replace(/ data-id="\d*"/g, '')
        .split('><')
        .sort();
    });
  };
  expect(await everything()).toEqual(await everything());
});

test('Table as text is a real table of every card on show, with the answer to every question', async () => {
  const player = await web.open({ position: RUN });
  await player.send(move(5), move(2, 1), DRAW);
  await player.press('Table as text');
  const row = (name) =>
    player.dialog.getByRole('row').filter({ has: player.page.getByRole('rowheader', { name, exact: true }) });
  const cells = ['Column 1', 'Waste', 'Foundation 1', 'Stock'].map((name) => row(name).getByRole('cell').innerText());
  expect(await Promise.all(cells)).toEqual([
    '7 of spades, 8 of spades, 9 of spades, king of diamonds',
    '2 of hearts, 6 of spades, 4 of diamonds',
    'ace of hearts',
    '88 cards face down. Pass 1 of 4.',
  ]);
  await player.dialog.getByText('Spades', { exact: true }).click();
  const shown = await player.dialog.innerText();
  for (const answer of [
    'Hearts: ace and none.',
    'after 2 moves',
    'Columns 4 and 5 are empty.',
    'Earlier: Only the 6 of spades',
    '8 of spades: top of column 3, and column 1 under 1.',
  ]) {
    expect(shown).toContain(answer);
  }
});

test('a change of language reaches the message, the keys and the calendar, whose arrows follow what is seen', async () => {
  const player = await atTheTable();
  await player.page.clock.setFixedTime('2026-05-20T12:00');
  await player.reload();
  await player.page.evaluate(() =>
    FortyThieves.registerLocale('ar', { refusal: () => 'لا', keys: 'مفاتيح', keyList: [['W', 'خذ']] }),
  );
  await player.pile('stock').focus();
  await player.keys('2', '1', '?');
  await player.set('lang', 'ar');
  await expect.poll(() => player.dialog.innerText()).toMatch(/^مفاتيح[^]*خذ[^]*In a review/);
  await player.keys('Escape');
  expect([await player.message(), await after(player, 'r')]).toEqual(['لا', 'لا']);

  const left = async () => (await player.host.locator('button:focus').boundingBox()).x;
  const goesRight = async () => (await left()) < (await player.keys('ArrowRight').then(left));
  await player.pile(2).focus();
  expect(await goesRight()).toBe(true);
  for (const [lang, firstDay, weekBegins] of [
    ['ar-EG', 'Sat', '9'],
    ['en', 'Sun', '10'],
    ['en-GB', 'Mon', '11'],
  ]) {
    await player.set('lang', lang);
    await player.host.evaluate((element) => element.open('daily'));
    const heading = player.dialog.locator('.calendar small').first();
    const day = (number) => player.dialog.locator('.day').getByText(number, { exact: true });
    expect(await heading.innerText()).toBe(firstDay);
    expect((await day(weekBegins).boundingBox()).x).toBeCloseTo((await heading.boundingBox()).x);
    await day('13').focus();
    expect(await goesRight()).toBe(true);
  }
});

test('a move, a card going up, an emptied column and a refusal each have their own sound', async () => {
  const player = await web.open({ position: RUN }, {}, () => {
    const { start } = OscillatorNode.prototype;
    window.tones = [];
    OscillatorNode.prototype.start = function (when) {
      window.tones.push(this.type);
      start.call(this, when);
    };
  });
  await player.press('Sound: off');
  const soundOf = async (command) => {
    await player.page.evaluate(() => (window.tones = []));
    await player.send(command);
    return player.page.evaluate(() => window.tones.join());
  };
  const sounds = [];
  for (const command of [move(2, 1), move('waste', 1), move(2, 4), move(5), DRAW, move('waste')]) {
    sounds.push(await soundOf(command));
  }
  const [refusal, moved, emptied, , , wentUp] = sounds;
  expect(new Set([refusal, moved, emptied, wentUp, '']).size).toBe(5);
});

test('two widgets have their own keys and announcements', async () => {
  const first = await web.visit(web.site.add(pageOf(tag({ deal: 1 }) + tag({ deal: 1 }))));
  const second = playerAt(first.page, first.page, 1);
  await second.pile('stock').press('d');
  expect([await first.heard(), await first.moves(), await second.heard()]).toEqual(['', 0, 'Drew 3 of spades.']);
});
