// The two-line page is played, from a file, in the embedding tests.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { createGame } from 'forty-thieves';
import { createController } from 'forty-thieves/controller';
import { createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PHONE, useBrowser, winningLine } from '../../browser/player.js';
import { storageOf } from '../../support/storages.js';

const web = useBrowser();

/** Gives the function that opens the example with a query. */
function serve(root) {
  const cacheDir = mkdtempSync(join(tmpdir(), 'forty-thieves-'));
  let server;
  beforeAll(async () => {
    server = await createServer({ root, cacheDir, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
    await server.listen();
  });
  afterAll(async () => {
    await server.close();
    rmSync(cacheDir, { recursive: true });
  });
  return async (query, { stored = [], ...device } = {}) => {
    const [url] = server.resolvedUrls.local;
    const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage: stored }] };
    const page = await (await web.context({ ...device, storageState }, /^\[vite\]|React DevTools/)).newPage();
    await page.goto(url + query);
    return page;
  };
}

describe('the React UI on the controller', () => {
  const visit = serve('examples/own-ui');
  const button = (page, name) => page.getByRole('button', { name, exact: true });
  const pile = (page, name) => page.getByRole('button', { name: new RegExp(`^${name},`) });
  const heard = (page) => page.getByRole('status').textContent();
  const card = (page, text) => page.locator('.card.column:not(.under)', { hasText: text }).first();

  async function open(query, device?) {
    const page = await visit(query, device);
    await page.getByRole('heading', { name: /^Deal/ }).waitFor();
    return page;
  }

  test('on a phone it marks targets, slides cards, speaks, and continues after a reload', async () => {
    const page = await open('?deal=1', { ...PHONE, reducedMotion: 'no-preference' });
    await card(page, '7♦').tap();
    await card(page, '9♠').tap();
    expect(await page.textContent('.notice')).toBe('Only the 8 of spades can go on the 9 of spades.');

    await card(page, '10♥').tap();
    expect(await page.locator('.target').allTextContents()).toEqual(['J♥♥']);
    expect(await heard(page)).toMatch(/^Picked up 10 of hearts.*column 4/);
    await page.evaluate(() =>
      addEventListener('transitionrun', (e) => e.propertyName === 'translate' && (window.slid = true)),
    );
    await page.locator('.target').tap();
    await page.waitForFunction('window.slid');
    expect(await heard(page)).toMatch(/^To column 4/);

    await page.reload();
    await button(page, 'Continue').tap();
    expect(await pile(page, 'Column 4').getAttribute('aria-label')).toMatch(/^Column 4, 10 of hearts/);
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([320, 640]);

    await button(page, 'New game').tap();
    await button(page, 'Restart').tap();
    await page.getByRole('dialog', { name: 'Restart this game?' }).getByRole('button', { name: 'Restart' }).tap();
    expect(await pile(page, 'Column 8').getAttribute('aria-label')).toMatch(/^Column 8, 10 of hearts/);
  });

  test('a stored game is won by following the marks of hints from a worker, and the win is in its records', async () => {
    const items = new Map();
    const storage = storageOf({}, items);
    const earlier = createController({ deal: 24, autoCollect: false, storage, storageKey: 'own-ui' });
    await earlier.ready;
    earlier.changeSettings({ autoCollect: false });
    winningLine({ deal: 24 }).slice(0, -12).forEach(earlier.send);
    await earlier.flush();
    earlier.close();
    const page = await open('?deal=24', { stored: [...items].map(([name, value]) => ({ name, value })) });
    await button(page, 'Continue').click();
    expect(await page.textContent('header')).toContain(`${earlier.snapshot.moves} moves`);
    await page.evaluate(async () => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const drawn = () => new Promise((resolve) => setTimeout(resolve));
      const hint = all('footer button').find(({ textContent }) => textContent === 'Hint');
      const index = (card) => card.style.getPropertyValue('--index');
      while (!hint.disabled) {
        hint.click();
        while (!all('.hinted-place').length) await drawn();
        const [place] = all('.hinted-place');
        all('.hinted')
          .sort((one, other) => index(one) - index(other))[0]
          ?.click();
        await drawn();
        place.click();
        await drawn();
      }
    });
    expect(await page.textContent('.notice')).toMatch(/^You won in \d+ moves!/);
    expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('solver-worker')]);
    await button(page, 'Records').press('Enter');
    expect(
      await page
        .getByRole('row', { name: /^Standard/ })
        .getByRole('cell')
        .allTextContents(),
    ).toEqual(['1', '1', '1', expect.stringMatching(/^\d+:\d\d with hints$/)]);
    await page.keyboard.press('Escape');
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Records');
  });

  test('on a phone, a message with buttons is whole, and the focus outlasts them', async () => {
    const page = await open('?deal=24&rules=hard', PHONE);
    await pile(page, 'Stock').evaluate((stock) => Array.from({ length: 64 }, () => stock.click()));
    await button(page, 'Hint').press('Enter');
    await page.locator('.notice button').nth(1).waitFor();
    const clipped = await page.locator('.notice').evaluate((notice) => {
      const outer = notice.getBoundingClientRect();
      return [...notice.children].filter((child) => {
        const { top, bottom, left, right } = child.getBoundingClientRect();
        return top < outer.top || bottom > Math.min(outer.bottom, innerHeight) || left < 0 || right > innerWidth;
      }).length;
    });
    expect(clipped).toBe(0);
    await page.locator('.notice button').first().press('Enter');
    await expect.poll(() => page.evaluate(() => document.activeElement.closest('.table, dialog') !== null)).toBe(true);

    const returning = await open('?deal=1', PHONE);
    await pile(returning, 'Stock').press('Enter');
    await returning.reload();
    await button(returning, 'Continue').press('Enter');
    await expect.poll(() => returning.evaluate(() => document.activeElement.className)).toBe('table');
  });

  test('it names a bad deal, hides the cards that lie face down, and passes axe', async () => {
    const page = await open('?deal=seven');
    expect(await page.textContent('.notice')).toMatch(/^The deal in the address was ignored\..*"seven"/);

    await page.goto(new URL('?deal=1&rules=emperor', page.url()).href);
    await page.getByRole('heading', { name: 'Deal 1, Emperor' }).waitFor();
    const { faceDown } = createGame({ deal: 1, rules: 'emperor', autoCollect: true }).state;
    const blanks = faceDown.flatMap((count) => Array(count).fill(''));
    expect(await page.locator('.card.column.back').allTextContents()).toEqual(blanks);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ['wcag2a', 'wcag2aa'] }));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});

describe('the UI on the bare engine', () => {
  const visit = serve('examples/bare-engine');

  test('it animates from events, shows refusals, and plays to a win', async () => {
    const page = await visit('?deal=1');
    await page.press('#column-1', 'Enter');
    await page.click('#column-2');
    expect(await page.textContent('#message')).toBe('Only the 8 of spades can go on the 9 of spades.');
    expect(await page.evaluate(() => (document.getElementById('stock').click(), document.getAnimations().length))).toBe(
      1,
    );

    await page.click('#undo');
    const engine = createGame({ deal: 1 });
    const presses = winningLine({ deal: 1 }).flatMap((play) => {
      const [{ cards }] = engine.send(play).events;
      return cards ? [`card-${cards[0].id}`, play.to] : ['stock'];
    });
    await page.evaluate((ids) => ids.forEach((id) => document.getElementById(id).click()), presses);
    expect(await page.textContent('#message')).toBe(`Won in ${engine.state.moves} moves!`);
  });

  test('it hides the cards that lie face down, and names a bad deal', async () => {
    const page = await visit('?deal=1&rules=emperor');
    expect(await page.locator('.back').allTextContents()).toEqual(Array(30).fill(''));
    expect(await page.getAttribute('#column-1', 'aria-label')).toMatch(/^column-1: (face down, ){3}\w+ of \w+$/);
    await page.goto(new URL('?deal=seven', page.url()).href);
    expect(await page.textContent('#message')).toMatch(/deal.*"seven"/);
  });
});

test.each(['two-lines', 'own-ui', 'bare-engine'])('without its script, the %s page says what to run', async (name) => {
  const page = await (await web.context({}, /Failed to load resource/)).newPage();
  await page.goto(web.site.add(readFileSync(`examples/${name}/index.html`, 'utf8')));
  expect(await page.innerText('body')).toContain('npm install');
});
