import { cardsIn } from 'forty-thieves';
import type { Browser, BrowserContext, BrowserContextOptions, Frame, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../support/chromium.js';
import { pageOf, startSite, type Site } from '../support/site.js';

export { winningLine } from '../support/winning-line.js';

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

export const tag = (attributes = {}) =>
  `<forty-thieves ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')}></forty-thieves>`;

const pileName = (pile: string | number) =>
  typeof pile === 'number' ? `Column ${pile}` : pile[0].toUpperCase() + pile.slice(1).replace('-', ' ');

/** One widget, as a player meets it. */
export function playerAt(page: Page, scope: Page | Frame = page, index = 0) {
  const host = scope.locator('forty-thieves').nth(index);
  const pile = (name) => host.locator(`button[aria-label^="${pileName(name)},"]`);
  // In a dialog, a label may have a second line.
  const button = (name) =>
    host.getByRole('button', { name, exact: true }).or(host.locator(`dialog button:has(> span:text-is("${name}"))`));
  const player = {
    page,
    host,
    pile,
    button,
    dialog: host.getByRole('dialog'),
    part: (name) => host.locator(`[part~="${name}"]`),
    ready: () => expect.poll(() => host.evaluate((element) => !!element.game)).toBe(true),
    state: () => host.evaluate((element) => element.game.state),
    moves: () => host.evaluate((element) => element.game.state.moves),
    deal: () => host.evaluate((element) => element.game.deal),
    send: (...commands) =>
      host.evaluate((element, all) => all.map((command) => element.game.send(command).ok), commands),
    newGame: (options) => host.evaluate((element, given) => element.newGame(given).then(() => {}), options),
    set: (name, value) => host.evaluate((element, [key, text]) => element.setAttribute(key, text), [name, value]),
    heard: async () => (await host.locator('.voice [role=status]').textContent()).trim(),
    message: () => host.locator('.notice').innerText(),
    /** Opens the menu, if that is where the control with this name or part now is. */
    async reveal(name) {
      const inMenu = host.locator(`.menu > :is([title="${name}"], [part~="${name}"]):not(:visible)`);
      if ((await inMenu.count()) && !(await host.locator('dialog:modal').count()))
        await player.part('menu-button').click();
    },
    async press(...names) {
      for (const name of names) {
        await player.reveal(name);
        await button(name).last().click();
      }
    },
    keys: (...keys) => keys.reduce((done, key) => done.then(() => page.keyboard.press(key)), Promise.resolve()),
    focused: () =>
      host.evaluate(({ shadowRoot: { activeElement } }) => activeElement?.ariaLabel ?? activeElement?.textContent),
    settled: () =>
      host.evaluate((element) => Promise.allSettled(element.shadowRoot.getAnimations().map((a) => a.finished))),
    async reload() {
      await page.reload();
      await player.ready();
    },
    async choose(setting) {
      await player.press('Settings');
      const label = player.dialog.getByText(setting);
      if (await label.isHidden())
        await player.dialog.locator('details', { hasText: setting }).locator('summary').click();
      await label.click();
      await player.press('Close');
    },
    /** The drawn card at `depth` from the top of a pile. */
    async card(name, depth = 1) {
      const { id } = cardsIn(await player.state(), typeof name === 'number' ? `column-${name}` : name).at(-depth);
      return host.locator(`.card[data-id="${id}"]`);
    },
    /** A point on the strip of a card that shows. */
    async pointOn(name, depth = 1) {
      const { x, y, width } = await (await player.card(name, depth)).boundingBox();
      return { x: x + width / 2, y: y + width / 10 };
    },
    async pointOver(name) {
      const { x, y, width } = await pile(name).boundingBox();
      return { x: x + width / 2, y: y + Math.min(width / 4, 15) };
    },
    async drag(from, to, release = true) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      if (release) await page.mouse.up();
    },
    /** The taps carry their own times, so a slow machine cannot stretch the gap. */
    async tapTwice(point, gapMs) {
      const session = await page.context().newCDPSession(page);
      const start = Date.now() - gapMs;
      for (const timestamp of [start / 1000, (start + gapMs) / 1000]) {
        await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      }
    },
    async swipe(from, to) {
      const session = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', from);
      for (let step = 1; step <= 8; step++) {
        await touch('touchMove', {
          x: from.x + ((to.x - from.x) * step) / 8,
          y: from.y + ((to.y - from.y) * step) / 8,
        });
      }
      await touch('touchEnd');
    },
  };
  return player;
}

/** Starts Chromium and a site for a file's tests. A test fails if a page throws or logs anything that it did not expect. */
export function useBrowser(folders?: string[]) {
  let browser: Browser;
  let contexts: BrowserContext[] = [];
  const web = {
    site: undefined as Site,
    /** What the pages logged or threw. A test that expects some takes them out. */
    logged: [] as string[],
    /** Console messages that match `expected` are let pass. */
    async context(options: BrowserContextOptions = {}, expected?: RegExp) {
      const context = await browser.newContext({
        viewport: { width: 1100, height: 760 },
        reducedMotion: 'reduce',
        ...options,
      });
      context.setDefaultTimeout(20_000);
      context.on('console', (message) => expected?.test(message.text()) || web.logged.push(message.text()));
      context.on('weberror', (error) => web.logged.push(error.error().message));
      contexts.push(context);
      return context;
    },
    async visit(url: string, context?: BrowserContext) {
      const page = await (context ?? (await web.context())).newPage();
      await page.goto(url);
      const player = playerAt(page);
      await player.ready();
      return player;
    },
    /** A page with one widget. Automatic collection is off unless the attributes say otherwise. */
    async open(attributes = {}, options?: BrowserContextOptions, before?: (() => void) | string) {
      const context = await web.context(options);
      if (before) await context.addInitScript(before);
      return web.visit(web.site.add(pageOf(tag({ 'auto-collect': 'off', ...attributes }))), context);
    },
  };
  beforeAll(async () => {
    [browser, web.site] = await Promise.all([launchChromium(['--disable-gpu']), startSite(folders)]);
  });
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    contexts = [];
    expect(web.logged.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    web.site?.close();
  });
  return web;
}
