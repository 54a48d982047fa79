import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { DRAW, move, NEARLY_WON } from '../support/positions.js';
import { pageOf, SCRIPT, startSite } from '../support/site.js';
import { playerAt, tag, useBrowser } from './player.js';

const web = useBrowser();
const GAME = tag({ deal: 24, 'auto-collect': 'off' });
const visit = (body, head?, headers?) => web.visit(web.site.add(pageOf(body, head), headers));
const script = (code) => `<script src="${web.site.add(code, {}, '.js')}"></script>`;
const RECORD_EVENTS = `window.events = [];
  for (const type of ['gamestart', 'gamechange', 'gamerefusal', 'gamewin', 'gameerror']) {
    document.addEventListener(type, (event) => events.push(event));
  }`;
/** `timers` holds the code of each timer that has yet to run. */
const RECORD_TIMERS = `window.timers = new Map();
  const [set, clear] = [setTimeout, clearTimeout];
  window.setTimeout = (act, ms, ...rest) => {
    const id = set(() => (timers.delete(id), act(...rest)), ms);
    timers.set(id, String(act));
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), clear(id));`;
const eventTypes = ({ page }) => page.evaluate(() => window.events.map(({ type }) => type));

/** The table is styled, takes a click, and gives a hint. */
async function plays(player) {
  const before = await player.moves();
  await player.pile('stock').click();
  expect(await player.moves()).toBeGreaterThan(before);
  expect((await (await player.card(1)).boundingBox()).width).toBeGreaterThan(25);
  await player.press('Hint');
  await expect.poll(player.message).toMatch(/^Hint: /);
}

describe('the script', () => {
  test.each([
    ['in the head', GAME, SCRIPT],
    ['in the body', GAME + SCRIPT, ''],
    ['deferred', GAME, SCRIPT.replace('src', 'defer src')],
    ['async', GAME, SCRIPT.replace('src', 'async src')],
    ['loaded twice', GAME + SCRIPT, SCRIPT],
    ['as a module', GAME, '<script type="module" src="/widget.js"></script>'],
  ])('works %s, with a worker', async (_, body, head) => {
    const player = await visit(body, head);
    await plays(player);
    expect(player.page.workers()).toHaveLength(1);
  });

  test('works from another origin, makes no request, and sets no cookie', async () => {
    const other = await startSite();
    const context = await web.context();
    const requests = [];
    context.on('request', (request) => /^http.*(?<!favicon.ico)$/.test(request.url()) && requests.push(request.url()));
    const [source, url] = [
      `${other.origin}/forty-thieves.min.js`,
      web.site.add(pageOf(tag(), `<script src="${other.origin}/forty-thieves.min.js"></script>`)),
    ];
    const player = await web.visit(url, context);
    await plays(player);
    other.close();
    expect([requests, await context.cookies(), player.page.workers().length]).toEqual([[url, source], [], 1]);
  });

  test('works from a file, as the two-line example', async () => {
    await plays(await web.visit(pathToFileURL('examples/two-lines/index.html').href));
  });

  test('works in a sandboxed iframe, where it cannot save, submit or go full screen', async () => {
    const page = await (await web.context()).newPage();
    await page.goto(
      web.site.add(
        pageOf(
          `<iframe sandbox="allow-scripts" width="900" height="700" src="${web.site.add(pageOf(GAME))}"></iframe>`,
          '',
        ),
      ),
    );
    const player = playerAt(page, page.frames()[1]);
    await player.ready();
    await plays(player);
    await player.press('Full screen', 'New game', 'Deal by number');
    await player.host.getByRole('textbox').fill('7');
    await player.keys('Enter');
    await player.press('Leave game');
    await expect.poll(player.deal).toBe(7);
    expect((await player.part('frame').boundingBox()).width).toBe(900);
  });

  test('defines one global, with the four entries’ exports', async () => {
    const { page } = await visit(GAME, script('var before = Object.keys(window)') + SCRIPT);
    const added = await page.evaluate(() =>
      Object.keys(window).filter((name) => !window.before.includes(name) && !name.startsWith('__')),
    );
    const entries = await Promise.all(
      ['index', 'solver', 'controller', 'widget'].map((name) => import(`../../dist/${name}.js`)),
    );
    expect(added).toEqual(['FortyThieves']);
    expect(await page.evaluate(() => Object.keys(window.FortyThieves).sort())).toEqual(
      entries.flatMap(Object.keys).sort(),
    );
  });
});

describe('under a content security policy with Trusted Types', () => {
  const STRICT = "default-src 'self'; require-trusted-types-for 'script'";

  test.each([
    ['that allows blob workers', `${STRICT}; worker-src blob:; trusted-types forty-thieves`, {}, 1, false],
    ['with the page’s own worker file', STRICT, { worker: '/forty-thieves.min.js' }, 1, false],
    ['with the worker off', `${STRICT}; trusted-types 'none'`, { worker: 'off' }, 0, false],
    ['that forbids the worker', STRICT, {}, 0, true],
    ['that forbids our policy', `${STRICT}; trusted-types 'none'`, {}, 0, true],
  ])('%s, it deals, hints and opens dialogs', async (_, policy, attributes, workers, reported) => {
    const player = await visit(tag(attributes), SCRIPT, { 'content-security-policy': policy });
    await plays(player);
    await player.press('New game', 'Daily Deal', 'Close', 'See waste');
    expect(player.page.workers()).toHaveLength(workers);
    // The browser's own report of the one attempt to start a worker.
    const reports = web.logged.splice(0);
    expect(reports.filter((line) => !/worker|TrustedScriptURL|TrustedTypePolicy/i.test(line))).toEqual([]);
    expect(reports.length > 0).toBe(reported);
  });

  test('a worker file that is not ours costs only a wait', async () => {
    await plays(await visit(tag({ deal: 24, worker: web.site.add('// Nothing.', {}, '.js') })));
  });
});

describe('among the page’s own things', () => {
  const geometry = (player) =>
    player.host.evaluate((element) =>
      [...element.shadowRoot.querySelectorAll('.status *, .control, .pile, .card b')].map((node) => {
        const { font, color, letterSpacing, textTransform, direction } = getComputedStyle(node);
        return [
          node.getBoundingClientRect().x,
          node.getBoundingClientRect().y,
          font,
          color,
          letterSpacing,
          textTransform,
          direction,
        ];
      }),
    );

  test('the page’s CSS does not reach in, and ours does not leak out', async () => {
    const hostile = `<style>html{font-size:3px} *{font:italic 31px/3 serif!important;color:red!important;letter-spacing:4px;
      text-transform:uppercase;text-indent:9px;direction:rtl;white-space:pre} div,span,button,svg,.card{padding:20px;display:none}</style>`;
    const plain = await visit(GAME);
    expect(await geometry(await visit(GAME, SCRIPT + hostile))).toEqual(await geometry(plain));
    expect(await plain.page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0);
  });

  test('the page’s keys and forms are left alone', async () => {
    const listen = `window.heard = []; for (const type of ['submit', 'input', 'change']) addEventListener(type, (e) => heard.push(type));`;
    const player = await visit(`<form><input id="name">${GAME}</form>`, SCRIPT + script(listen));
    await player.page.locator('#name').press('ArrowDown');
    await player.page.locator('#name').pressSequentially('d1 z');
    expect([await player.page.inputValue('#name'), await player.moves()]).toEqual(['d1 z', 0]);
    await player.page.evaluate(() => document.querySelector('#name').blur() ?? (window.heard = []));
    await player.press('New game', 'Deal by number');
    await player.host.getByRole('textbox').pressSequentially('7\n');
    await expect.poll(player.deal).toBe(7);
    expect(await player.page.evaluate(() => window.heard)).toEqual([]);
  });

  test.each([
    ['a narrow column', '<div style="width:340px">', '', { width: 340 }],
    ['a parent of fixed height', '<div style="width:800px;height:380px">', '', { width: 800, height: 380 }],
    ['a height of its own', '<div style="width:600px">', 'height:900px', { width: 600, height: 900 }],
    [
      'display: block and a height',
      '<div style="width:600px">',
      'display:block;height:350px',
      { width: 600, height: 350 },
    ],
    ['a parent that shrinks to fit', '<div style="float:left">', '', { width: 960 }],
    ['a narrow grid', '<div style="display:grid;grid-template-columns:1fr;width:330px"><div>', '', { width: 330 }],
  ])('it sizes itself to %s', async (_, parent, style, size) => {
    const player = await visit(parent + tag({ deal: 24, style }));
    expect(await player.part('frame').boundingBox()).toMatchObject(size);
    await plays(player);
  });

  test('it honours hidden, and lays itself out when it is shown', async () => {
    const player = await visit(tag({ deal: 24, hidden: '' }));
    expect(await player.host.boundingBox()).toBeNull();
    await player.host.evaluate((element) => (element.hidden = false));
    await plays(player);
  });

  test.each([360, 600, 1100])('play causes no layout shift, at %i px', async (width) => {
    const player = await web.open({ deal: 24 }, { viewport: { width, height: 700 } });
    const shifts = await player.host.evaluate(async (element) => {
      const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      await frame();
      const found = [];
      new PerformanceObserver((list) => found.push(...list.getEntries().map(({ value }) => value))).observe({
        type: 'layout-shift',
      });
      for (let turn = 0; turn < 25; turn++) {
        const { command } = await element.hint();
        await frame();
        element.game.send(turn % 5 ? command : { type: 'move', from: 'column-1', count: 4 });
        await frame();
      }
      return found;
    });
    expect(shifts).toEqual([]);
  });

  test('where full screen is refused it fills the window, even under a transform, until Escape', async () => {
    const refuse = script("Object.defineProperty(document, 'fullscreenEnabled', { value: false })");
    const player = await visit(`<div style="width:500px;transform:scale(1)">${GAME}</div>`, refuse + SCRIPT);
    await player.press('Full screen');
    expect(await player.part('frame').boundingBox()).toEqual({ x: 0, y: 0, ...player.page.viewportSize() });
    await player.keys('1', 'Escape');
    expect((await player.part('frame').boundingBox()).x).toBe(0);
    await player.keys('Escape');
    expect((await player.part('frame').boundingBox()).width).toBe(500);
  });

  test('the full-screen button goes there and back', async () => {
    const player = await web.open({ deal: 24, style: 'width:500px' });
    const width = async () => (await player.part('frame').boundingBox()).width;
    await player.press('Full screen');
    await expect.poll(width).toBeGreaterThan(700);
    await player.press('Help', 'Close', 'Full screen');
    await expect.poll(width).toBe(500);
  });
});

describe('the element', () => {
  test('its events carry what they promise, and a page can drive it with the controls hidden', async () => {
    const player = await visit(
      tag({ position: NEARLY_WON, 'auto-collect': 'off', controls: 'off' }) +
        script(RECORD_EVENTS) +
        '<button id="own">Mine</button>',
    );
    await player.page.focus('#own');
    await player.host.evaluate((element) => element.hint());
    await player.send(move(2, 'foundation'), move(1), move(2));
    expect(await eventTypes(player)).toEqual(['gamestart', 'gamerefusal', 'gamechange', 'gamechange', 'gamewin']);
    const [start, refusal, , change, win] = await player.host.evaluate((element) =>
      window.events.map(({ detail, composed }) => composed && (detail.game ? detail.game === element.game : detail)),
    );
    expect(start).toBe(true);
    expect(refusal).toMatchObject({ command: { from: 'column-2' }, refusal: { code: 'foundation-needs' } });
    expect(change).toMatchObject({ changes: [{ type: 'moved' }, { type: 'won' }], state: { status: 'won' } });
    expect(win).toEqual({
      id: expect.any(String),
      deal: undefined,
      date: undefined,
      rules: { moves: 'runs', passes: 4 },
      moves: 2,
      timeMs: expect.any(Number),
      hints: 1,
      undos: 0,
    });
    await player.dialog.waitFor();
    expect([await player.button('Undo').count(), await player.page.evaluate(() => document.activeElement.id)]).toEqual([
      0,
      'own',
    ]);
  });

  test.each([
    ['deal', '<i>12</i>', 'bad-deal'],
    ['deal', '0', 'bad-deal'],
    ['rules', 'tough', 'bad-rules'],
    ['position', '1: 7H 7H 7H', 'bad-position'],
    ['theme', 'pink', 'bad-options'],
    ['auto-collect', 'maybe', 'bad-options'],
  ])('%s="%s" gives a message, a gameerror and a game', async (name, value, code) => {
    const player = await visit(tag({ [name]: value }), SCRIPT + script(RECORD_EVENTS));
    expect(await eventTypes(player)).toEqual(['gameerror', 'gamestart']);
    const error = await player.page.evaluate(() => ({
      ...window.events[0].detail.error,
      message: window.events[0].detail.error.message,
    }));
    expect([error.code, await player.message()]).toEqual([
      code,
      `The "${name}" attribute was ignored. ${error.message}`,
    ]);
    await plays(player);
  });

  test('newGame rejects wrong options and keeps the game, and the last of several calls wins', async () => {
    const player = await visit(GAME);
    await expect(player.newGame({ rules: 'tough' })).rejects.toThrow(/The rules must be/);
    expect(await player.deal()).toBe(24);
    const deals = await player.host.evaluate(async (element) => {
      const games = await Promise.all([element.newGame({ rules: 'hard' }), element.newGame({ deal: 9 })]);
      return games.map(({ deal }) => deal);
    });
    expect(deals).toEqual([9, 9]);
  });

  test('a wrong newGame before the first deal, or a wrong attribute after it, leaves a game to play', async () => {
    const player = await visit(
      tag({ deal: 24, rules: 'easy' }) + script("document.querySelector('forty-thieves').newGame(7).catch(() => {})"),
    );
    await plays(player);
    await player.set('rules', 'hardd');
    expect([await player.part('title').innerText(), await player.message()]).toEqual([
      'Deal 24, Easy',
      expect.stringContaining('ignored'),
    ]);
    await player.newGame({ position: NEARLY_WON });
    expect([await player.part('title').innerText(), await player.message()]).toEqual(['Set position, Easy', '']);
  });

  test('each gamechange has the state after its own changes, even if a listener sends', async () => {
    const player = await web.open({ deal: 1 });
    const counts = await player.host.evaluate((element) => {
      const seen = [];
      element.addEventListener('gamechange', ({ detail }) => seen.push(detail.state.moves));
      element.addEventListener('gamechange', () => [0, 1].forEach(() => element.game.send({ type: 'draw' })), {
        once: true,
      });
      element.game.send({ type: 'draw' });
      return seen;
    });
    expect(counts).toEqual([1, 2, 3]);
  });

  test('a widget that is hidden never leaves the page behind a modal dialog', async () => {
    const player = await web.open({ position: NEARLY_WON });
    const dialogIs = (selector) =>
      player.host.locator('dialog').evaluate((dialog, state) => dialog.matches(state), selector);
    await player.press('Help');
    await player.set('hidden', '');
    await expect.poll(() => dialogIs('[open]')).toBe(false);
    await player.send(move(1), move(2));
    await expect.poll(() => dialogIs('[open]:not(:modal)')).toBe(true);
  });

  test('a listener that throws does not harm the game', async () => {
    const throwing = `for (const type of ['gamestart', 'gamechange']) addEventListener(type, () => { throw new Error('fault'); });`;
    const player = await visit(GAME, SCRIPT + script(throwing));
    await player.host.evaluate((element) => element.game.subscribe(() => JSON.parse('fault')));
    await plays(player);
    expect(web.logged.splice(0)).toEqual(Array(3).fill(expect.stringContaining('fault')));
  });

  test('properties set before it is defined are taken over, and equal values never deal again', async () => {
    const early = `Object.assign(document.querySelector('forty-thieves'), { deal: 7, rules: { moves: 'single', passes: 1 }, autoCollect: false });`;
    const player = await visit(tag() + script(early + RECORD_EVENTS) + SCRIPT, '');
    expect([await player.part('title').innerText(), await player.host.getAttribute('auto-collect')]).toEqual([
      'Deal 7, Hard (Classic)',
      'off',
    ]);
    await player.host.evaluate(
      (element) => void Object.assign(element, { deal: '7', rules: 'classic', theme: 'dark', position: null }),
    );
    await player.host.evaluate((element) => void Object.assign(element, { deal: 8, rules: 'easy' }));
    await expect.poll(player.deal).toBe(8);
    expect(await eventTypes(player)).toEqual(['gamestart', 'gamestart']);
  });

  test('it survives being moved, and leaves no worker or timer behind when it is removed', async () => {
    const player = await visit(`${GAME}<aside></aside>`, script(RECORD_TIMERS + RECORD_EVENTS) + SCRIPT);
    await plays(player);
    await player.press('Help');
    await player.host.evaluate((element) => document.querySelector('aside').append(element));
    await plays(player);
    expect(await eventTypes(player)).toEqual(['gamestart', 'gamechange', 'gamechange']);
    expect(await player.host.evaluate((element) => (element.remove(), [...window.timers.values()]))).toEqual([]);
    await expect.poll(() => player.page.workers()).toEqual([]);
  });

  test('it leaves no timer when it is removed in the moment of a win, and shows the result when it is back', async () => {
    const player = await web.open({ position: NEARLY_WON }, { reducedMotion: 'no-preference' }, RECORD_TIMERS);
    await player.settled();
    // All in one task, so that no timer can run out first.
    const left = await player.host.evaluate((element) => {
      const table = element.shadowRoot.querySelector('[part~=table]');
      table.dispatchEvent(new PointerEvent('pointerup'));
      element.game.send({ type: 'collect' });
      (window.removed = element).remove();
      return [...window.timers.values()];
    });
    expect(left).toEqual([]);
    await player.page.evaluate(() => document.body.append(window.removed));
    await expect.poll(() => player.dialog.locator('.result').count()).toBe(1);
  });

  test('it leaves no timer when it is removed while the page loads', async () => {
    const remove = `document.querySelector('forty-thieves').remove(); window.left = [...timers.values()];`;
    const react = `document.body.__reactContainer$ = {};`;
    const body = script(react) + GAME + script(remove) + GAME;
    const { page } = await visit(body, script(RECORD_TIMERS) + SCRIPT);
    expect(await page.evaluate(() => window.left)).toEqual([]);
  });

  test('it keeps its game and its looks when an iframe adopts it', async () => {
    const outer = await visit(
      `${GAME}<iframe width="900" height="700" src="${web.site.add(pageOf('', ''))}"></iframe>`,
    );
    await outer.send(DRAW);
    await outer.host.evaluate((element) => frames[0].document.body.append(element));
    const player = playerAt(outer.page, outer.page.frames()[1]);
    await player.pile('stock').click();
    expect([await player.moves(), (await player.part('frame').boundingBox()).width]).toEqual([2, 884]);
    await player.press('Help', 'Close');
  });
});

describe('looks and languages', () => {
  const felt = (player) => player.part('frame').evaluate((frame) => getComputedStyle(frame).backgroundColor);

  test('auto follows the system, and the other themes do not', async () => {
    const felts = {};
    for (const theme of ['auto', 'light', 'dark', 'high-contrast']) {
      const player = await web.open({ deal: 1, theme });
      felts[theme] = [
        await felt(player),
        await player.page.emulateMedia({ colorScheme: 'dark' }).then(() => felt(player)),
      ];
    }
    expect(felts.auto).toEqual([felts.light[1], felts.dark[0]]);
    expect(new Set(Object.values(felts).flat()).size).toBe(3);
  });

  test('custom properties and parts restyle it', async () => {
    const brand = `<style>body{--ft-felt:rgb(1,1,1);--ft-card-face:rgb(2,2,2);--ft-card-back:rgb(3,3,3);--ft-hearts:rgb(4,4,4);
      --ft-font:monospace;--ft-radius:5px;--ft-card-radius:6px} ::part(undo){color:rgb(7,7,7)}</style>`;
    const player = await visit(GAME, SCRIPT + brand);
    const style = (part, name) =>
      player
        .part(part)
        .first()
        .evaluate((node, key) => getComputedStyle(node)[key], name);
    const found = [
      ['frame', 'backgroundColor'],
      ['hearts', 'backgroundColor'],
      ['back', 'backgroundColor'],
      ['hearts', 'color'],
      ['card', 'fontFamily'],
      ['frame', 'borderRadius'],
      ['card', 'borderRadius'],
      ['undo', 'color'],
    ];
    const grey = (level) => `rgb(${level}, ${level}, ${level})`;
    expect(await Promise.all(found.map((pair) => style(...pair)))).toEqual([
      grey(1),
      grey(2),
      grey(3),
      grey(4),
      'monospace',
      '5px',
      '6px',
      grey(7),
    ]);
  });

  test('the documented custom properties are the ones that it reads', () => {
    const names = (path) => [...new Set(readFileSync(path, 'utf8').match(/--ft-[a-z-]+/g))].sort();
    expect(names('docs/embedding.md')).toEqual(names('dist/forty-thieves.min.js'));
  });

  test('the language follows the nearest lang, whenever its file loads', async () => {
    const player = await visit(`<div lang="es-MX">${GAME}</div>`, `<script src="/locales/es.js"></script>${SCRIPT}`);
    await player.send(move(1, 2));
    expect(await player.heard()).toBe('Sobre el 5 de diamantes solo puede ir el 4 de diamantes.');
    await player.host.evaluate((element) => (element.parentElement.lang = 'ja'));
    await player.button('Undo').waitFor();
    expect(await player.part('frame').getAttribute('lang')).toBe('en');
    await player.page.addScriptTag({ url: '/locales/ja.js', type: 'module' });
    await player.button('山札、64枚').click();
    expect([await player.heard(), await player.part('frame').getAttribute('lang')]).toEqual([
      expect.stringContaining('をめくりました'),
      'ja',
    ]);
  });

  test('in every language, no English is left in any dialog, and nothing overflows at 320 px', async () => {
    // Where the script is Latin, only common words that are in none of those languages give English away.
    const COMMON =
      /(?<!\p{L})(the|of|to|with|your?|cards?|games?|deals?|columns?|moves|waste|won|undefined)(?!\p{L})/giu;
    // Elsewhere any word in small Latin letters does: names of games, keys and programs have capitals.
    const SMALL = /\b[a-z]{2,}\b/g;
    const ENGLISH_IN = { de: COMMON, es: COMMON, fr: COMMON, pt: COMMON, ar: SMALL, ja: SMALL, zh: SMALL };
    const scripts = Object.keys(ENGLISH_IN).map((lang) => `<script src="/locales/${lang}.js"></script>`);
    const context = await web.context({ viewport: { width: 320, height: 640 } });
    const player = await web.visit(web.site.add(pageOf(tag({ deal: 24 }), SCRIPT + scripts.join(''))), context);

    const faults = [];
    for (const [lang, english] of Object.entries(ENGLISH_IN)) {
      await player.set('lang', lang);
      await expect.poll(() => player.part('frame').getAttribute('lang')).toBe(lang);
      for (const control of ['new-game', 'see-waste', 'table-as-text', 'records', 'settings', 'help']) {
        await player.host.locator(`.control.${control}`).dispatchEvent('click');
        const { words, overflowing } = await player.dialog.evaluate((dialog) => {
          const root = dialog.getRootNode();
          const labels = [...root.querySelectorAll('[aria-label]')].map((node) => node.ariaLabel);
          const texts = [...root.querySelectorAll(':not(style, .voice *)')].flatMap(({ childNodes }) =>
            [...childNodes].filter((node) => node instanceof Text).map((node) => node.data),
          );
          return {
            words: [...texts, ...labels].join(' '),
            overflowing: [...root.querySelectorAll('dialog, dialog button, .controls, .control, .status > *')]
              .filter((node) => node.scrollWidth > node.clientWidth)
              .map((node) => `${node.localName}.${node.className} overflows`),
          };
        });
        faults.push(
          ...[...new Set(words.match(english)), ...overflowing].map((fault) => `${lang}, ${control}: ${fault}`),
        );
        await player.keys('Escape');
      }
    }
    expect(faults).toEqual([]);
  });

  test('a site can override words, which stay text', async () => {
    const player = await visit(GAME);
    await player.page.evaluate(() => window.FortyThieves.registerLocale('en', { undo: '<b>Oops</b>' }));
    await player.button('<b>Oops</b>').waitFor();
    await player.button('Redo').waitFor();
  });
});
