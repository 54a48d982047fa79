// An application that imports the widget, as Vite and webpack serve it.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as vite from 'vite';
import { beforeAll, expect, test } from 'vitest';
import webpack from 'webpack';
import { useBrowser } from '../browser/player.js';
import { pageOf } from '../support/site.js';
import { useScratch } from './projects.js';

const root = useScratch();
const web = useBrowser([root]);
const TAG = '<forty-thieves deal="24"></forty-thieves>';
const ONLY_IN_THE_SOLVER = /Give either .{1,4}timeMs/g;

beforeAll(() => {
  for (const path of ['package.json', 'dist'])
    cpSync(path, join(root, 'node_modules/forty-thieves', path), { recursive: true });
  writeFileSync(join(root, 'main.js'), "import 'forty-thieves/widget'; import 'forty-thieves/locales/ja.js';");
  writeFileSync(join(root, 'index.html'), pageOf(TAG, '<script type="module" src="/main.js"></script>'));
});

const VITE = { root, configFile: false, logLevel: 'error' };
const withVite = (options) => (outDir) => vite.build({ ...VITE, base: './', build: { outDir, ...options } });
const withWebpack = (mode) => async (path) => {
  const stats = await promisify(webpack)({ mode, context: root, entry: './main.js', output: { path } });
  expect(stats.compilation.errors).toEqual([]);
  writeFileSync(join(path, 'index.html'), pageOf(TAG, '<script src="main.js"></script>'));
};

async function expectHintFromWorker(address) {
  const context = await web.context({}, /^\[vite\]/);
  await context.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('message', ({ data }) => (window.answered ||= JSON.stringify(data).includes('"plan"')));
      }
    };
  });
  const { host, page } = await web.visit(address, context);
  expect(await host.evaluate((element) => element.hint())).toMatchObject({ kind: 'move' });
  expect(await page.evaluate('answered')).toBe(true);
}

const gzipped = (text) => gzipSync(text, { level: 9 }).length;

test.each([
  ['vite', withVite({}), true],
  ['vite-for-old-browsers', withVite({ target: 'es2020' }), false],
  ['webpack', withWebpack('production'), true],
  ['webpack-in-development', withWebpack('development'), false],
])('the build by %s has the solver once, and its worker answers', async (name, build, smallest) => {
  const folder = join(root, name);
  await build(folder);
  const scripts = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.js'));
  const code = scripts.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
  expect(code.match(ONLY_IN_THE_SOLVER)).toHaveLength(1);
  const byScriptTag = ['forty-thieves.min.js', 'locales/ja.js'].map((file) => gzipped(readFileSync(`dist/${file}`)));
  if (smallest) expect(gzipped(code)).toBeLessThan(1.1 * (byScriptTag[0] + byScriptTag[1]));
  await expectHintFromWorker(`${web.site.origin}/${name}/`);
});

test('the worker answers under Vite’s development server', async ({ onTestFinished }) => {
  const server = await (await vite.createServer({ ...VITE, server: { host: '127.0.0.1', port: 0 } })).listen();
  onTestFinished(() => server.close());
  await expectHintFromWorker(server.resolvedUrls.local[0]);
});
