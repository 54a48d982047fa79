// The bars in any room and any language, and the widget among a page's own styles.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { position } from '../support/positions.js';
import { pageOf, SCRIPT } from '../support/site.js';
import { PHONE, playerAt, tag, useBrowser } from './player.js';

const web = useBrowser();
const visit = async (body, head = SCRIPT, device = {}) =>
  web.visit(web.site.add(pageOf(body, head)), await web.context(device));
const inBar = (player) => player.host.locator('.bar > :visible').allInnerTexts();
const painted = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** The colour that is really painted at each point, as [red, green, blue]. */
async function coloursAt(page, ...points) {
  const picture = (await page.screenshot()).toString('base64');
  return page.evaluate(
    async ([data, all]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
      canvas.drawImage(image, 0, 0);
      return all.map(({ x, y }) => [...canvas.getImageData(x, y, 1, 1).data].slice(0, 3));
    },
    [picture, points],
  );
}

describe('the bars', () => {
  test('a narrow one has the buttons that play needs and a menu, and a wide one has the others too', async () => {
    const player = await web.open({ deal: 24 }, { viewport: { width: 360, height: 700 } });
    await expect.poll(() => inBar(player)).toEqual(['Undo', 'Redo', 'Hint', 'Collect', 'New game', 'Menu']);
    await player.page.setViewportSize({ width: 1280, height: 700 });
    await expect.poll(() => inBar(player)).toEqual(expect.arrayContaining(['Records', 'Settings', 'Help']));
  });

  test('the menu works by keys, gets the focus back from a dialog, and keeps the tap that closes it from the cards', async () => {
    const player = await web.open({ deal: 24 }, PHONE);
    const open = () => player.button('Menu').getAttribute('aria-expanded');
    await player.button('Menu').press('Enter');
    await player.keys('ArrowDown');
    expect([await open(), await player.focused()]).toEqual(['true', 'See waste']);
    await player.keys('Escape');
    expect([await open(), await player.focused()]).toEqual(['false', 'Menu']);
    await player.press('Records', 'Close');
    expect([await open(), await player.focused()]).toEqual(['false', 'Menu']);

    await player.button('Menu').tap();
    const { x, y } = await player.pointOn(1);
    await player.page.touchscreen.tap(x, y);
    await expect.poll(open).toBe('false');
    expect(await player.part('held').count()).toBe(0);
  });

  const WORDY = `<script>FortyThieves.registerLocale('xx', {
    undo: 'Rückgängig', redo: 'Wiederholen', collect: 'Einsammeln', newGame: 'Neues Spiel', settings: 'Einstellungen',
    tableAsText: 'Tisch als Text lesen', pass: (pass) => 'Durchgang ' + pass + ' von höchstens 4',
    refusal: () => 'Auf diese Karte passt nur die nächstniedrigere derselben Farbe, und die liegt woanders.',
  })</script>`;

  test.each([16, 32])(
    'with long words and a default font of %i px, all fits, and a message covers no card',
    async (size) => {
      const long = position({ 1: '2H 5D 9H KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS', 2: 'KD', stock: '' }, 'waste');
      const player = await visit(tag({ position: long, lang: 'xx', 'auto-collect': 'off' }), SCRIPT + WORDY);
      const session = await player.page.context().newCDPSession(player.page);
      await session.send('Page.setFontSizes', { fontSizes: { standard: size } });
      await player.send({ type: 'move', from: 'column-1', to: 'column-2' });
      for (const [width, height] of [
        [320, 568],
        [360, 740],
        [780, 360],
        [900, 700],
        [1280, 800],
      ]) {
        await player.page.setViewportSize({ width, height });
        await painted(player.page);
        const faults = await player.host.evaluate(({ shadowRoot }) => {
          const all = (selector) => [...shadowRoot.querySelectorAll(selector)].filter((node) => node.checkVisibility());
          const box = (node) => node.getBoundingClientRect();
          const meet = (a, b) =>
            a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
          const frame = box(shadowRoot.querySelector('.frame'));
          const outside = ({ left, right, bottom }) =>
            left < frame.left || right > frame.right || bottom > frame.bottom;
          const texts = all('.status span, .bar > *');
          const [message] = all('.message');
          return [
            ...[...texts, message].filter((node) => outside(box(node)) || node.scrollWidth > node.clientWidth + 1),
            ...texts.filter((node) => texts.some((other) => other !== node && meet(box(node), box(other)))),
            ...all('.card').filter((card) => meet(box(card), box(message))),
          ].map((node) => node.className);
        });
        expect(faults, `${width} × ${height}`).toEqual([]);
      }
    },
  );

  test('in Arabic they run from right to left, and the cards do not', async () => {
    const player = await visit(
      tag({ deal: 24, lang: 'ar' }),
      `${SCRIPT}<script>FortyThieves.registerLocale('ar', {})</script>`,
    );
    const ahead = async (a, b) => (await a.boundingBox()).x < (await b.boundingBox()).x;
    expect([
      await ahead(player.part('hint'), player.part('undo')),
      await ahead(player.part('moves'), player.part('title')),
      await ahead(player.pile(1), player.pile(2)),
    ]).toEqual([true, true, true]);
  });
});

test.each([
  ['emperor', 2],
  ['standard', 1],
])(
  'in %s, the four-colour deck has faces of %i colours, one for each that columns build by',
  async (rules, colours) => {
    const player = await web.open({ deal: 3, rules });
    await player.host.evaluate(({ controller }) => controller.changeSettings({ fourColour: true }));
    const looks = await Promise.all(
      ['hearts', 'diamonds', 'spades', 'clubs'].map((suit) =>
        player
          .part(suit)
          .first()
          .evaluate((card) => [getComputedStyle(card).backgroundColor, getComputedStyle(card).color]),
      ),
    );
    const [faces, inks] = [0, 1].map((at) => looks.map((look) => look[at]));
    expect([faces[1], faces[3], new Set(faces).size, new Set(inks).size]).toEqual([faces[0], faces[2], colours, 4]);
  },
);

describe('on other people’s pages', () => {
  test('the cards stay under a sticky header', async () => {
    const header = '<header style="position:sticky;top:0;z-index:1;height:400px;background:rgb(0,0,255)"></header>';
    const { page, ...player } = await visit(`${header}${tag({ deal: 24 })}<p style="height:2000px">`);
    await page.evaluate(() => scrollTo(0, 400));
    expect(await coloursAt(page, await player.pointOn(1))).toEqual([[0, 0, 255]]);
  });

  test.each([390, 1280])(
    'the manual’s line of CSS keeps a late script from shifting a page of %i px',
    async (width) => {
      const [line] = readFileSync('docs/embedding.md', 'utf8').match(/^forty-thieves \{.*height.*\}$/m);
      const page = await (await web.context({ viewport: { width, height: 900 } })).newPage();
      await page.goto(
        web.site.add(pageOf(`${tag({ deal: 24 })}<p>${'Text below. '.repeat(200)}`, `<style>${line}</style>`)),
      );
      await painted(page);
      await page.addScriptTag({ url: '/forty-thieves.min.js' });
      await playerAt(page).part('card').first().waitFor();
      await painted(page);
      const shift = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: 'layout-shift', buffered: true });
        return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      });
      expect(shift).toBeLessThan(0.02);
    },
  );

  // With a system that is dark, a page may opt out. With one that is light, the browser darkens it all the same.
  test.each(['dark', 'light'])('spades stand out under automatic dark mode, on a %s system', async (colorScheme) => {
    const player = await web.open({ theme: 'light', position: position({ 1: 'AS' }) }, { colorScheme });
    const session = await player.page.context().newCDPSession(player.page);
    await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    const { x, y, width, height } = await (await player.card(1)).boundingBox();
    const [[pip], [face]] = await coloursAt(
      player.page,
      { x: x + width / 2, y: y + height / 2 },
      { x: x + width / 2, y: y + 8 },
    );
    expect([Math.abs(pip - face) > 180, face > pip]).toEqual([true, colorScheme === 'dark']);
  });

  test('a browser that translates the page is told to leave the cards alone', async () => {
    const player = await web.open({ deal: 24 });
    await player.send({ type: 'draw' });
    await player.press('See waste');
    const translated = (selector) =>
      player.host.locator(selector).evaluateAll((all) => [...new Set(all.map((node) => node.translate))]);
    expect([await translated('.card, .rank, .slot'), await translated('.title')]).toEqual([[false], [true]]);
  });

  test('no outline is a shorthand with a variable, which Dark Reader rewrites to nothing', async () => {
    const player = await web.open({ deal: 24 });
    const css = await player.host.evaluate(({ shadowRoot }) =>
      [...shadowRoot.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText).join(''),
    );
    expect([css.includes('outline-style'), css.match(/outline:[^;]*var\([^;]*/g)]).toEqual([true, null]);
  });

  test('on paper, which is narrower than the window, every card is within the widget', async () => {
    const player = await web.open({ deal: 24 }, { viewport: { width: 1280, height: 800 } });
    await player.part('card').first().waitFor();
    await player.page.emulateMedia({ media: 'print' });
    // As in printing, the cards are measured before any script has heard of the new width.
    const [cards, frame] = await player.host.evaluate((element) => {
      element.style.width = '680px';
      const rightOf = (selector) =>
        Math.max(
          ...[...element.shadowRoot.querySelectorAll(selector)].map((node) => node.getBoundingClientRect().right),
        );
      return [rightOf('.card'), rightOf('.frame')];
    });
    expect([cards < frame, cards > frame - 100]).toEqual([true, true]);
  });

  test('a pale felt gets dark text and slots, and a logo on the back is clear of the count', async () => {
    const brand = `<style>forty-thieves { --ft-felt: rgb(250, 240, 220); --ft-card-back-image: linear-gradient(red, red) }</style>`;
    const player = await visit(tag({ deal: 24 }), SCRIPT + brand);
    const [back, status] = await Promise.all(['back', 'status'].map((part) => player.part(part).boundingBox()));
    const [logo, bar] = await coloursAt(
      player.page,
      { x: back.x + back.width / 2, y: back.y + back.height / 2 },
      { x: status.x + status.width / 2, y: status.y + 5 },
    );
    expect([logo, bar[0] > 220, bar[0] - bar[2] > 20, await player.part('count').innerText()]).toEqual([
      [255, 0, 0],
      true,
      true,
      '64',
    ]);
    const lightness = await player.part('title').evaluate((title) => +/[\d.]+/.exec(getComputedStyle(title).color)[0]);
    expect(lightness).toBeLessThan(0.3);
  });
});
