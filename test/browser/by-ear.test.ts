import { cardName, cardsIn, createGame } from 'forty-thieves';
import { expect, test } from 'vitest';
import { DRAW, FULL, move, position, text } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { playerAt, tag, useBrowser, winningLine } from './player.js';

const web = useBrowser();
const RUN = position({ ...FULL, 1: 'KD 9S 8S 7S', 2: 'TS', 3: 'AH 8S', 4: '', 5: 'AH', waste: '4D 6S', stock: '2H' });
const NAMES = ['ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'jack', 'queen', 'king'];
const CARD = '\\w+ of (?:clubs|diamonds|hearts|spades)';
const SPOKEN_PILES = ['waste', ...Array.from({ length: 10 }, (_, index) => `column ${index + 1}`)];

async function atTheTable(attributes = { position: RUN }) {
  const player = await web.open(attributes);
  await player.keys('Tab');
  return player;
}

/** A picture of the table that is built from speech alone. */
class MindsEye {
  piles = Object.fromEntries(SPOKEN_PILES.map((pile) => [pile, []]));
  up = 0;
  held;

  read(answer) {
    const [, pile, cards = ''] = /^(column \d+|waste)(?:, \d+ cards?, from the top: (.*)| is empty)\.$/.exec(
      answer.toLowerCase(),
    );
    const unfolded = cards.replace(/a run from (\w+) of (\w+) to (\w+) of \w+/, (_, low, suit, high) =>
      NAMES.slice(NAMES.indexOf(low), NAMES.indexOf(high) + 1)
        .map((rank) => `${rank} of ${suit}`)
        .join(', '),
    );
    this.piles[pile] = unfolded.split(', ').filter(Boolean).reverse();
  }

  /** `from` is the pile that the player picked up from. */
  hear(announcement, from) {
    const said = announcement.toLowerCase();
    const drew = new RegExp(`^drew (${CARD})`).exec(said);
    const moved = new RegExp(`^(?:run of (\\d+) from )?(${CARD}) to (foundation|column \\d+)`).exec(said);
    if (drew) this.piles.waste.push(drew[1]);
    else if (said.startsWith('waste turned over')) this.piles.waste = [];
    else {
      const cards = this.piles[from].splice(-(moved[1] ?? 1));
      expect(cards[0]).toBe(moved[2]);
      if (moved[3] === 'foundation') this.up++;
      else this.piles[moved[3]].push(...cards);
    }
    // Cards that went up by themselves: each pile is taken down to the card that it now shows.
    const unsure = [];
    for (const [, pile, shown] of said.matchAll(
      new RegExp(`(waste|column \\d+) (?:now shows (${CARD})|is now empty)`, 'g'),
    )) {
      const cards = this.piles[pile];
      if (cards.filter((card) => card === shown).length > 1) unsure.push(pile);
      cards.length = cards.lastIndexOf(shown) + 1;
    }
    this.up += Number(
      /(\d+) cards went up/.exec(said)?.[1] ?? /[^.]* went up/.exec(said)?.[0].match(new RegExp(CARD, 'g')).length ?? 0,
    );
    if (said.includes('you won')) for (const cards of Object.values(this.piles)) cards.length = 0;
    return unsure;
  }
}

test('a whole game is won by keys, with a picture of the table kept from speech alone', async () => {
  const player = await atTheTable({ deal: 2, 'auto-collect': 'on' });
  const eye = new MindsEye();
  const keyOf = (pile) =>
    pile === 'waste' ? 'KeyW' : pile === 'foundation' ? 'KeyF' : `Digit${pile.split(' ')[1] % 10}`;
  const readAloud = async (pile) => {
    await player.keys(`Shift+${keyOf(pile)}`);
    eye.read(await player.heard());
  };
  for (const pile of SPOKEN_PILES) await readAloud(pile);
  for (let number = 1; number <= 8; number++) {
    eye.up += Number(
      /(\d+) cards?$/.exec(await player.pile(`foundation-${number}`).getAttribute('aria-label'))?.[1] ?? 0,
    );
  }

  for (let turn = 0; eye.up < 104; turn++) {
    expect(turn).toBeLessThan(600);
    await player.keys('h');
    await expect.poll(player.heard, { interval: 5 }).toMatch(/^Hint:/);
    const [, count = 1, from, to] =
      new RegExp(`move (?:run of (\\d+) from )?${CARD} from (.+) to (?:empty )?(.+)\\.`).exec(await player.heard()) ??
      [];
    if (from) {
      await player.keys(keyOf(from));
      const held = Number(/run of (\d+)/.exec(await player.heard())?.[1] ?? 1);
      await player.keys(...Array(held - count).fill('ArrowDown'), keyOf(to));
    } else await player.keys('Space');
    // Where a pile holds both twins, the listener asks which of them shows.
    for (const pile of eye.hear(await player.heard(), from)) await readAloud(pile);

    const state = await player.state();
    const real = SPOKEN_PILES.map((pile) => [pile, cardsIn(state, pile.replace(' ', '-')).map(cardName)]);
    expect([eye.piles, eye.up]).toEqual([Object.fromEntries(real), state.foundations.flat().length]);
  }
  await expect.poll(player.focused).toBe('New game');
}, 300_000);

test('a whole game is won by bare clicks on buttons alone', async () => {
  const options = { deal: 24, rules: 'easy' };
  const player = await web.open(options);
  const engine = createGame(options);
  const click = (locator) => locator.evaluate((button) => button.click());
  for (const play of winningLine(options)) {
    for (const pile of play.from ? [play.from, play.to] : ['stock']) await click(player.pile(pile));
    if (await player.host.locator('dialog[open]').count()) {
      await click(player.dialog.getByRole('button', { name: new RegExp(`^${play.count} card`) }));
    }
    engine.send(play);
  }
  expect(engine.state.status).toBe('won');
  expect(await player.state()).toEqual(engine.state);
}, 300_000);

test('after a bare click, a run bound for an empty column asks how many cards', async () => {
  const player = await web.open({ position: RUN });
  await player.pile(4).focus();
  // As Chromium sends a screen reader's click: a pointer at the button's corner, which is still down at the click.
  for (const pile of [1, 4]) {
    await player.pile(pile).evaluate((button) => {
      const { x: clientX, y: clientY } = button.getBoundingClientRect();
      for (const type of ['pointerdown', 'pointerup', 'click']) {
        button.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX, clientY, detail: 1, buttons: 1 }));
      }
    });
  }
  await player.press('2 cards, from 8 of spades');
  expect([await player.heard(), await player.focused()]).toEqual([
    'Run of 2 from 8 of spades to column 4. Column 1 now shows 9 of spades.',
    'Column 4, 7 of spades, 2 cards',
  ]);
});

test('the table is a toolbar of twenty buttons with one tab stop, and a newcomer is greeted once', async () => {
  const player = await atTheTable();
  expect(await player.host.getByRole('toolbar').getByRole('button').count()).toBe(20);
  expect([await player.focused(), await player.heard()]).toEqual([
    'Stock, 89 cards',
    expect.stringContaining('question mark'),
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

test('where runs cannot move, only the top card is picked up', async () => {
  const player = await atTheTable({ position: RUN, rules: 'classic' });
  await player.keys('1');
  expect([await player.heard(), await player.part('held').count()]).toEqual([
    'Picked up 7 of spades. Can go to column 3 or empty column 4.',
    1,
  ]);
});

test('arrows and Enter take part of a run', async () => {
  const player = await atTheTable();
  await player.keys('ArrowRight', 'ArrowUp');
  expect(await player.heard()).toBe('8 of spades, under 1, in the run.');
  await player.keys('Enter');
  expect(await player.heard()).toBe('Picked up run of 2 from 8 of spades. Can go to empty column 4.');
  expect(await player.pile(1).getAttribute('aria-pressed')).toBe('true');
  await player.keys('ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  expect(text((await player.state()).columns[3])).toBe('8S 7S');
});

test.each([
  [['1'], 'Picked up run of 3 from 9 of spades. Can go to column 2 or empty column 4. 7 of spades can go to column 3.'],
  [['1', 'Escape'], 'Put back.'],
  [['w', '1'], '6 of spades to column 1. Waste now shows 4 of diamonds.'],
  [['5', 'f'], 'Ace of hearts to foundation. Column 5 is now empty.'],
  [['Space'], 'Drew 2 of hearts. 88 left.'],
  [['d', 'z'], 'Undone: 2 of hearts back to stock. Waste now shows 6 of spades.'],
  [['1', '2', 'Control+z'], 'Undone: run of 3 from 9 of spades back to column 1. Column 2 now shows 10 of spades.'],
  [['c', 'z', 'y'], 'Redone. Ace of hearts to foundation. Column 5 is now empty.'],
  [['4'], 'Column 4 is empty.'],
  [['Shift+Digit1'], 'Column 1, 4 cards, from the top: a run from 7 of spades to 9 of spades, king of diamonds.'],
  [['t'], /^1: 7 of spades\. 2: 10 of spades\. 3: 8 of spades\. 4: empty\. .* Waste: 6 of spades\.$/],
  [
    ['m'],
    /^6 of spades, waste to column 1\. Run of 3 from 9 of spades, column 1 to column 2\. .* empty column 4\. Or draw\.$/,
  ],
  [
    ['l'],
    'Ace of hearts: top of column 5 and column 3 under 1. In the stock: ace of clubs, ace of diamonds and ace of spades.',
  ],
  [['d', 'ArrowLeft', 'r'], 'Drew 2 of hearts. 88 left.'],
])('the keys %j say %s', async (keys, said) => {
  const player = await atTheTable();
  await player.keys(...keys);
  expect(await player.heard()).toEqual(typeof said === 'string' ? said : expect.stringMatching(said));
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
    '8 of spades to column 4. Ace of hearts went up. Column 3 is now empty.',
    reason,
    reason,
  ]);
  expect(said[1]).not.toBe(said[2]);
});

test('brief speech says the same in fewer words', async () => {
  const player = await web.open({ position: RUN });
  await player.choose('Brief speech');
  await player.keys('w', '1');
  expect(await player.heard()).toBe('6 spades to 1. Waste: 4 diamonds.');
});

test('digits go by their place on the keyboard, and Space on a control presses it', async () => {
  const player = await atTheTable();
  await player.pile('stock').dispatchEvent('keydown', { key: '&', code: 'Digit1', bubbles: true });
  await player.pile('stock').dispatchEvent('keydown', { key: 'é', code: 'Digit2', bubbles: true });
  expect(await player.moves()).toBe(1);
  await player.keys('Tab', 'Space');
  expect(await player.moves()).toBe(0);
});

test('character keys can be switched off, and never act with a modifier or in a text field', async () => {
  const player = await atTheTable();
  await player.keys('Alt+d', 'Control+d', 'Meta+d');
  await player.press('New game');
  await player.host.getByLabel('Deal by number').pressSequentially('12d');
  await player.keys('Escape');
  await player.choose('Single-key shortcuts');
  await player.pile('stock').focus();
  await player.keys('d', '1', '2');
  expect(await player.moves()).toBe(0);
  await player.keys('Enter');
  expect(await player.moves()).toBe(1);
});

test('focus goes into each dialog, and returns to where it was', async () => {
  const player = await atTheTable();
  await player.keys('?');
  // The live region is emptied, or it would be read out again when the dialog closes.
  expect([await player.focused(), await player.heard()]).toEqual(['Close', '']);
  await player.keys('Escape');
  expect(await player.focused()).toMatch(/^Stock/);
  for (const name of ['New game', 'See waste', 'Table as text', 'Records', 'Settings', 'Help']) {
    await player.button(name).press('Enter');
    expect(await player.dialog.evaluate((dialog) => dialog.matches(':modal:focus-within'))).toBe(true);
    await player.keys('Escape');
    expect(await player.focused()).toBe(name);
  }
});

test('nothing that is shown or spoken gives away the order of the stock', async () => {
  const everything = async (stock) => {
    const player = await atTheTable({ position: position({ ...FULL, stock }) });
    const said = [];
    for (const key of ['t', 'm', 'l', 'ArrowUp']) said.push(await player.keys(key).then(player.heard));
    await player.press('Table as text');
    return [said, await player.host.evaluate((element) => element.shadowRoot.innerHTML)];
  };
  expect(await everything('AH AS 2H')).toEqual(await everything('2H KD AS'));
});

test('Table as text is a real table of every card on show', async () => {
  const player = await web.open({ position: RUN });
  await player.send(move(5), DRAW);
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
});

test('two widgets have their own keys and announcements', async () => {
  const first = await web.visit(web.site.add(pageOf(tag({ deal: 1 }) + tag({ deal: 1 }))));
  const second = playerAt(first.page, first.page, 1);
  await second.pile('stock').press('d');
  expect([await first.heard(), await first.moves(), await second.heard()]).toEqual([
    '',
    0,
    'Drew 3 of spades. 63 left.',
  ]);
});
