import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { pageOf } from '../support/site.js';
import { useBrowser } from './player.js';

const web = useBrowser();

// Each app shows "<games started> <moves>", renders again at every move, and has buttons to change the deal and to unmount.
const REACT = `
  import { StrictMode, useState } from 'react';
  import { createRoot } from 'react-dom/client';
  import './dist/widget.js';

  function App() {
    const [deal, setDeal] = useState(1);
    const [shown, setShown] = useState(true);
    const [starts, setStarts] = useState(0);
    const [moves, setMoves] = useState(0);
    return <>
      <output>{starts} {moves}</output>
      <button id="next" onClick={() => setDeal(2)}>Next</button>
      <button id="toggle" onClick={() => setShown(!shown)}>Toggle</button>
      {shown && <forty-thieves deal={deal} rules={{ moves: 'runs', passes: 2 }} autoCollect={false}
        ongamestart={() => setStarts((count) => count + 1)} ongamechange={(event) => setMoves(event.detail.state.moves)} />}
    </>;
  }
  createRoot(document.querySelector('main')).render(<StrictMode><App /></StrictMode>);`;

const VUE = `
  import { createApp } from 'vue/dist/vue.esm-browser.prod.js';
  import './dist/widget.js';

  const app = createApp({
    data: () => ({ deal: 1, shown: true, starts: 0, moves: 0 }),
    template: \`<output>{{ starts }} {{ moves }}</output>
      <button id="next" @click="deal = 2">Next</button>
      <button id="toggle" @click="shown = !shown">Toggle</button>
      <forty-thieves v-if="shown" :deal="deal" :rules="{ moves: 'runs', passes: 2 }" auto-collect="off"
        @gamestart="starts++" @gamechange="moves = $event.detail.state.moves" />\`,
  });
  app.config.compilerOptions.isCustomElement = (name) => name === 'forty-thieves';
  app.mount('main');`;

test.each([
  ['React 19 in StrictMode', REACT],
  ['Vue 3', VUE],
])('in %s there is one game, which outlasts renders and remounts', async (_, contents) => {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'jsx', resolveDir: '.' },
    bundle: true,
    write: false,
    jsx: 'automatic',
  });
  const player = await web.visit(
    web.site.add(pageOf('', `<script defer src="${web.site.add(outputFiles[0].text, {}, '.js')}"></script>`)),
  );
  const counts = () => player.page.textContent('output');

  await player.pile('stock').click();
  await player.pile('stock').click();
  await expect.poll(counts).toBe('1 2');
  expect(await player.part('title').innerText()).toBe('Deal 1, Custom (runs, 2 passes)');

  await player.page.click('#toggle');
  await player.page.click('#toggle');
  await expect.poll(counts).toBe('2 2');
  expect(await player.moves()).toBe(2);

  await player.page.click('#next');
  await expect.poll(counts).toBe('3 2');
  expect([await player.deal(), await player.moves()]).toEqual([2, 0]);
  web.logged = web.logged.filter((line) => !line.includes('React DevTools'));
});
