import { expect, test } from 'vitest';
import { DRAW, FULL, move, NEARLY_WON, position } from '../support/positions.js';
import { PHONE, useBrowser } from './player.js';
import { violations } from './violations.js';

const web = useBrowser();
const TABLE = position({ ...FULL, 1: 'KD 9S 8S', 2: '', waste: '4D 6S' });
const DEAD_END = position({ ...FULL, 2: '5C', 1: '5C', waste: 'KD' }, 'waste');

/** Every state and dialog, one after another. */
const TOUR = {
  'the deal': () => {},
  'a held run': (player) => player.pile(1).press('Enter'),
  'how many cards': (player) => player.pile(2).evaluate((button) => button.click()),
  'a refusal': (player) => player.keys('Escape', '3'),
  'the keys': (player) => player.keys('?'),
  ...Object.fromEntries(
    ['See waste', 'Table as text', 'Settings', 'Help', 'Records'].map((name) => [
      name,
      (player) => player.press('Close', name),
    ]),
  ),
  'export and import': (player) => player.press('Export, import or reset'),
  'resetting records': (player) => player.press('Reset records'),
  'New game': async (player) => {
    await player.send(DRAW);
    await player.press('Close', 'New game');
  },
  'custom rules': async (player) => {
    await player.press('Difficulty');
    await player.host.getByRole('radio', { name: 'Custom' }).check();
  },
  'other games': (player) => player.press('Back', 'Other games'),
  'a wrong number': (player) => player.press('Back', 'Deal by number', 'Deal'),
  'the calendar': (player) => player.press('Back', 'Daily Deal'),
  continuing: (player) => player.reload(),
  'a hint with the indicator': async (player) => {
    await player.choose('can still be won');
    await player.newGame({ deal: 24 });
    await player.host.evaluate((element) => element.hint());
  },
  'a dead end': async (player) => {
    await player.newGame({ position: DEAD_END, rules: 'hard' });
    await player.button('Find a way back').waitFor();
  },
  'a win': async (player) => {
    await player.newGame({ position: NEARLY_WON });
    await player.send(move(1), move(2));
    await player.dialog.waitFor();
  },
};

test.each([
  ['light', 'a desktop', {}],
  ['dark', 'a phone', PHONE],
  ['high-contrast', 'a phone on its side', { viewport: { width: 568, height: 320 } }],
  ['auto', 'a desktop at 400%', { viewport: { width: 320, height: 256 }, colorScheme: 'dark' }],
])(
  'axe finds nothing in any state or dialog: %s theme, on %s',
  async (theme, _, device) => {
    const player = await web.open({ theme, position: TABLE }, device);
    for (const [name, reach] of Object.entries(TOUR)) {
      await reach(player);
      expect(await violations(player), name).toEqual([]);
      const tooWide = await player.host.evaluate((element) =>
        [document.documentElement, element.shadowRoot.querySelector('dialog')].some(
          (node) => node.scrollWidth > node.clientWidth,
        ),
      );
      expect(tooWide, name).toBe(false);
    }
  },
  300_000,
);

test('at 400% zoom, a refusal is in sight though the page has scrolled to the stock', async () => {
  const player = await web.open({ deal: 1 }, { viewport: { width: 320, height: 256 } });
  await player.keys('Tab', '1', '2');
  const { y, height } = await player.part('message').boundingBox();
  expect([y >= 0, y + height <= 256, (await player.page.evaluate(() => scrollY)) > 0]).toEqual([true, true, true]);
});

test('axe does look inside the widget, and inside its dialogs', async () => {
  const player = await web.open({ deal: 1 });
  await player.pile(1).evaluate((button) => button.removeAttribute('aria-label'));
  expect(await violations(player)).toEqual([expect.stringMatching(/^button-name/)]);
  await player.press('Help');
  await player.dialog
    .getByRole('heading')
    .first()
    .evaluate((heading) => (heading.style.color = '#eee'));
  expect(await violations(player)).toEqual([expect.stringMatching(/^color-contrast/)]);
});

// axe cannot judge what is drawn, so the colours of cards and rings are measured here.
test.each(['light', 'dark', 'high-contrast'])(
  'the %s theme has AA contrast, with two colours or four',
  async (theme) => {
    const player = await web.open({ theme, deal: 1 });
    const contrast = (ink, ground) =>
      player.part('frame').evaluate(
        (frame, names) => {
          const [lighter, darker] = names
            .map((name) => {
              const probe = frame.appendChild(document.createElement('i'));
              probe.style.color = `var(${name})`;
              const channels = getComputedStyle(probe)
                .color.match(/[\d.]+/g)
                .map((value) => value / 255);
              const [red, green, blue] = channels.map((value) =>
                value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
              );
              return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
            })
            .sort((a, b) => b - a);
          return lighter / darker;
        },
        [ink, ground].map((name) => `--${name}`),
      );
    const suits = ['clubs', 'diamonds', 'hearts', 'spades'].map((suit) => [suit, 'face']);
    const pairs = [
      ...suits,
      ['text', 'felt'],
      ['accent', 'felt'],
      ['face', 'felt'],
      ['ink', 'surface'],
      ['action', 'surface'],
    ];
    for (const pair of pairs) expect(await contrast(...pair), pair.join(' on ')).toBeGreaterThanOrEqual(4.5);
    await player.choose('Four-colour deck');
    for (const pair of suits) expect(await contrast(...pair), pair.join(' on ')).toBeGreaterThanOrEqual(4.5);
  },
);

test('in forced colours, focus, the held card and its targets have outlines, and suits keep their colours', async () => {
  const player = await web.open({ position: TABLE }, { forcedColors: 'active' });
  await player.keys('Tab', 'ArrowRight', 'Enter');
  const style = (locator, name, pseudo) =>
    locator.first().evaluate((node, args) => getComputedStyle(node, args[1])[args[0]], [name, pseudo]);
  expect(await style(player.pile(1), 'outlineStyle')).toBe('solid');
  expect(await style(player.part('held'), 'outlineStyle')).toBe('solid');
  await expect.poll(() => style(player.part('target'), 'outlineStyle', '::after')).toBe('dotted');
  expect(await style(player.part('diamonds'), 'color')).not.toBe(await style(player.part('spades'), 'color'));
});
