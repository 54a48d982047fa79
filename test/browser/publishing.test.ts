// What a publisher makes their own: the deck, the slots and the table.
import { describe, expect, test } from 'vitest';
import { NEARLY_WON } from '../support/positions.js';
import { pageOf } from '../support/site.js';
import { PHONE, useBrowser } from './player.js';

const web = useBrowser();

describe('a deck', () => {
  const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><path d="M0 0h5v7H0" fill="#f0f"/></svg>';
  const DECK = `<script>
    document.querySelector('forty-thieves').deck = ({ rank, suit }) => '/deck/' + suit + rank + '.svg?"a\\\\\\\\")';
  </script>`;

  /** The fives are missing from it. */
  async function open(attributes, device?) {
    const context = await web.context(device, /Failed to load resource/);
    const requested = new Set();
    await context.route('**/deck/*', (route) => {
      const { pathname } = new URL(route.request().url());
      requested.add(pathname);
      return route.fulfill(
        /[a-z]5\./.test(pathname) ? { status: 404 } : { contentType: 'image/svg+xml', body: PICTURE },
      );
    });
    const player = await web.visit(
      web.site.add(pageOf(`<forty-thieves ${attributes}></forty-thieves>${DECK}`)),
      context,
    );
    await expect.poll(() => requested.size).toBe(52);
    return { player, requested };
  }

  /** Whether the picture is what is painted at that share of a card's height. */
  async function isPictured(player, [pile, depth], down) {
    const { x, y, width, height } = await (await player.card(pile, depth)).boundingBox();
    const shot = await player.page.screenshot({
      clip: { x: x + width / 2, y: y + height * down, width: 1, height: 1 },
    });
    return player.page.evaluate(
      async (bytes) => {
        const paper = new OffscreenCanvas(1, 1).getContext('2d');
        paper.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return `${paper.getImageData(0, 0, 1, 1).data}` === '255,0,255,255';
      },
      [...shot],
    );
  }

  test('shows on whole cards, but for a picture that fails, and leaves the names as they were', async () => {
    const { player } = await open('deal="24"');
    await expect.poll(() => isPictured(player, [1, 1], 0.1)).toBe(true);
    expect(await isPictured(player, [2, 1], 0.5)).toBe(false);
    expect(await player.pile(1).getAttribute('aria-label')).toMatch(/^Column 1, 2 of clubs/);

    await player.host.evaluate((element) => element.controller.changeSettings({ highContrast: true }));
    expect(await isPictured(player, [1, 1], 0.5)).toBe(false);
    await player.host.evaluate((element) => element.controller.changeSettings({ highContrast: false }));
    await player.host.evaluate((element) => document.body.append(element));
    await expect.poll(() => isPictured(player, [1, 1], 0.5)).toBe(true);
    await player.host.evaluate((element) => (element.deck = null));
    expect(await isPictured(player, [1, 1], 0.5)).toBe(false);
  });

  test('leaves our rank and suit on every card of a phone', async () => {
    const { player } = await open('deal="24"', PHONE);
    await expect.poll(() => isPictured(player, [1, 1], 0.7)).toBe(true);
    expect([await isPictured(player, [1, 1], 0.15), await isPictured(player, [1, 2], 0.15)]).toEqual([false, false]);
  });

  test('is requested in the same way whatever the deal', async () => {
    const [one, other] = [await open('deal="1" rules="emperor"'), await open('deal="2" rules="emperor"')];
    expect([...one.requested].sort()).toEqual([...other.requested].sort());
  });
});

describe('slots', () => {
  const open = (content, attributes = 'deal="24"', device?) =>
    web
      .context(device)
      .then((context) =>
        web.visit(
          web.site.add(pageOf(`<forty-thieves auto-collect="off" ${attributes}>${content}</forty-thieves>`)),
          context,
        ),
      );
  const focused = ({ page }) => page.evaluate(() => document.activeElement.id);

  test.each([
    ['full screen', ''],
    ['a filled window', 'Object.defineProperty(document, "fullscreenEnabled", { value: false })'],
  ])('an advert is seen and can be ended by keys in %s', async (_, before) => {
    const player = await open(
      '<p slot="paused"><button id="skip" onclick="this.closest(`forty-thieves`).paused = false">Skip</button></p>',
    );
    const skip = player.page.locator('#skip');
    await player.page.evaluate(before);
    await player.press('Full screen');
    await expect.poll(() => player.part('full-screen').getAttribute('aria-pressed')).toBe('true');
    expect(await skip.isVisible()).toBe(false);
    await player.set('paused', '');
    await skip.click({ trial: true });
    await player.keys('Tab', 'Tab', 'Shift+Tab');
    expect(await focused(player)).toBe('skip');
    await player.keys('Enter');
    await expect.poll(player.focused).toMatch(/^Stock|^Column/);
  });

  test('the bar makes room for a site’s controls, which keep their keys and work in a pause', async () => {
    const player = await open('<input slot="controls" id="note" aria-label="Note" size="6">', 'deal="24"', PHONE);
    const note = player.page.locator('#note');
    await note.pressSequentially('dh z');
    await player.set('paused', '');
    await note.pressSequentially('!');
    expect([await note.inputValue(), await player.moves()]).toEqual(['dh z!', 0]);
    const [menu, own] = [await player.part('menu-button').boundingBox(), await note.boundingBox()];
    expect(menu.x + menu.width).toBeLessThanOrEqual(own.x + 1);
    expect(own.x + own.width).toBeLessThanOrEqual(320);
  });

  test('Help and the result hold a site’s content, whose events reach the page', async () => {
    const content = '<p slot="help" id="terms">Terms</p><input slot="result" id="email" aria-label="Email">';
    const player = await open(content, `position="${NEARLY_WON}"`);
    const [terms, email] = ['#terms', '#email'].map((id) => player.page.locator(id));
    await player.press('Help');
    expect([await terms.isVisible(), await email.isVisible()]).toEqual([true, false]);
    await player.keys('Escape');
    await player.send({ type: 'collect' });
    await player.page.evaluate(() => {
      window.heard = [];
      for (const type of ['keydown', 'input']) document.addEventListener(type, () => window.heard.push(type));
    });
    await email.click();
    await player.keys('z');
    expect([await email.inputValue(), await player.page.evaluate('heard')]).toEqual(['z', ['keydown', 'input']]);
    expect(await terms.isVisible()).toBe(false);
  });
});

test('an element that moveBefore() moves keeps its dialog and its game, and takes the language of its new place', async () => {
  const head = '<script src="/forty-thieves.min.js"></script><script src="/locales/es.js"></script>';
  const player = await web.visit(web.site.add(pageOf('<forty-thieves></forty-thieves><div lang="es"></div>', head)));
  await player.pile('stock').click();
  await player.press('Settings');
  const sameGame = await player.host.evaluate(async (element) => {
    const { game } = element;
    element.nextElementSibling.moveBefore(element, null);
    await new Promise(requestAnimationFrame);
    return element.game === game;
  });
  expect([sameGame, await player.dialog.isVisible()]).toEqual([true, true]);
  expect(await player.part('frame').getAttribute('lang')).toBe('es');
});

test('gameshare comes when a link has been handed over, and not when the share sheet is closed', async () => {
  const player = await web.open({ deal: 24 }, undefined, () => {
    window.shares = [];
    addEventListener('gameshare', ({ detail }) => window.shares.push(detail));
    navigator.share = async () => {
      if (!window.accepts) throw new DOMException('Closed', 'AbortError');
    };
  });
  const shareDeal = () => player.dialog.locator('[data-focus]').click();
  await player.press('Share');
  await shareDeal();
  expect(await player.page.evaluate('window.accepts = true, shares')).toEqual([]);
  await shareDeal();
  const id = await player.host.evaluate(({ controller }) => controller.snapshot.id);
  await expect
    .poll(() => player.page.evaluate('shares'))
    .toEqual([{ id, what: 'deal', text: expect.stringContaining('Deal 24'), url: expect.stringContaining('#') }]);
});
