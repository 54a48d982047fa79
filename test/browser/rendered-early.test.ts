// React and Vue with an element that is not yet defined: on a server, or before a late script.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { pageOf, SCRIPT } from '../support/site.js';
import { playerAt, useBrowser } from './player.js';

const web = useBrowser();

const PROPS = `
  const items = (globalThis.items = {});
  const storage = {
    id: 'ann',
    getItems: (prefix) => Object.fromEntries(Object.entries(items).filter(([key]) => key.startsWith(prefix))),
    setItem: (key, value) => void (items[key] = value),
    removeItem: (key) => void delete items[key],
  };
  const rules = { moves: 'runs', passes: 2 };
  const [daily, deck] = [{ first: '2025-01-02' }, () => undefined];`;

const REACT = `${PROPS}
  import { createRoot, hydrateRoot } from 'react-dom/client';
  import { renderToString } from 'react-dom/server.browser';
  const game = (
    <div>
      <forty-thieves deal={24} rules={rules} storageKey="desk" shareUrl="off" autoCollect={false} assists={false}
        undo={false} paused={false} storage={storage} daily={daily} deck={deck} />
    </div>
  );
  export const html = () => renderToString(game);
  export const hydrate = (root) => hydrateRoot(root, game);
  export const mount = (root) => createRoot(root).render(game);`;

const VUE = `${PROPS}
  import { createApp, createSSRApp, h } from 'vue';
  import { renderToString } from 'vue/server-renderer';
  const props = { deal: 24, rules, storageKey: 'desk', shareUrl: 'off', autoCollect: false, assists: false };
  const Game = () => h('forty-thieves', { ...props, undo: false, paused: false, storage, daily, deck });
  const App = { render: () => h('div', ['Today', h(Game)]) };
  export const html = () => renderToString(createSSRApp(App));
  export const hydrate = (root) => createSSRApp(App).mount(root);
  export const mount = (root) => createApp(App).mount(root);`;

async function bundled(contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'jsx', resolveDir: '.' },
    define: { 'process.env.NODE_ENV': '"production"' },
    ...{ bundle: true, write: false, jsx: 'automatic', globalName: 'app', ...options },
  });
  return outputFiles[0].text;
}

describe.each([
  ['React', REACT],
  ['Vue', VUE],
])('what %s is given holds', async (_, source) => {
  const app = await bundled(source);
  const onServer = await bundled(source, { platform: 'node', format: 'iife', packages: 'external' });
  const html = await new Function('require', `${onServer}; return app.html();`)(createRequire(import.meta.url));

  test.each([
    ['on a server, with the script first', html, 'hydrate', true],
    ['on a server, with the script last', html, 'hydrate', false],
    ['in the browser, with the script last', '', 'mount', false],
  ])('%s', async (_, body, start, scriptFirst) => {
    const script = `<script defer src="${web.site.add(`${app}; app.${start}(document.querySelector('main'))`, {}, '.js')}"></script>`;
    const page = await (await web.context()).newPage();
    await page.goto(web.site.add(pageOf(body, (scriptFirst ? SCRIPT : '') + script)));
    await page.waitForSelector('forty-thieves', { state: 'attached' });
    if (!scriptFirst) await page.addScriptTag({ content: readFileSync('dist/forty-thieves.min.js', 'utf8') });

    const player = playerAt(page);
    await expect.poll(() => player.part('title').innerText()).toBe('Deal 24, Custom (runs, 2 passes)');
    expect(await player.message()).toBe('');
    for (const part of ['hint', 'share', 'undo']) expect(await player.part(part).getAttribute('hidden')).not.toBeNull();
    const given = await player.host.evaluate(({ controller, deck }) => [controller.snapshot.firstDay, typeof deck]);
    expect(given).toEqual(['2025-01-02', 'function']);
    await player.pile('stock').click();
    expect(
      await player.host.evaluate(({ game, storageKey }) => [game.state.moves, game.autoCollect, storageKey]),
    ).toEqual([1, false, 'desk']);
    await expect.poll(() => page.evaluate('Object.keys(items).join()')).toContain('desk');
  });
});

test('a name that a server wrote in camel case gives way to the property', async () => {
  const { host } = await web.open({ storageKey: 'desk', paused: 'false' });
  const seen = await host.evaluate((element) => [
    element.paused,
    element.storageKey,
    ...['other', null].map((value) => ((element.storageKey = value), element.storageKey)),
    ...[true, 'false', ''].map((value) => ((element.paused = value), element.controller.snapshot.paused)),
  ]);
  expect(seen).toEqual([false, 'desk', 'other', null, true, false, true]);
});
