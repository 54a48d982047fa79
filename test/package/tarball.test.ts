import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { playerAt, useBrowser } from '../browser/player.js';
import { pageOf, SCRIPT } from '../support/site.js';
import { compile } from './compiler.js';
import { copyCheckout, install, playInNode, run, tool, useScratch } from './projects.js';

const web = useBrowser();
const scratch = useScratch();
const project = join(scratch, 'project');
const installed = join(project, 'node_modules/forty-thieves');
let tarball;

beforeAll(async () => {
  // This packs the build that the other tests use. That packing builds is shown by the install from git.
  const copy = join(scratch, 'copy');
  copyCheckout(copy);
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  await run(copy, 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch);
  tarball = join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
  await install(project, tarball);
}, 300_000);

test('it brings no other package, wins a game in Node and bundles into a working page', async () => {
  expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['forty-thieves']);
  expect(await playInNode(project)).toBe('won');

  const stdin = { contents: "import 'forty-thieves/widget'; import 'forty-thieves/locales/es';", resolveDir: project };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false });
  const script = `<script src="${web.site.add(outputFiles[0].text, {}, '.js')}"></script>`;
  const player = await web.visit(web.site.add(pageOf('<forty-thieves lang="es"></forty-thieves>', script)));
  await player.press('Pista');
  await expect.poll(player.message).toMatch(/^Pista: /);
  expect(player.page.workers()).toHaveLength(1);
});

test('a tool that ignores `exports` finds the engine by `main`', async () => {
  // Given the package's folder in place of its name, a resolver reads only `main`.
  const stdin = { contents: "export { createGame } from './node_modules/forty-thieves';", resolveDir: project };
  const { metafile } = await build({ stdin, bundle: true, write: false, metafile: true });
  expect(Object.keys(metafile.inputs)).toContainEqual(expect.stringMatching(/forty-thieves\/dist\/index\.js$/));
});

test('publint and attw are clean', async () => {
  expect(await run(scratch, tool('publint'), 'run', tarball, '--strict')).toContain('All good');
  const report = await run('.', tool('attw'), tarball, '--format', 'json');
  expect(JSON.parse(report).analysis.entrypoints['./widget'].hasTypes).toBe(true);
});

describe('its types', () => {
  test('are not so loose that anything compiles', () => {
    writeFileSync(join(project, 'wrong.ts'), "import { createGame } from 'forty-thieves'; createGame().send('draw');");
    expect(compile([join(project, 'wrong.ts')])).toMatch(/not assignable to parameter of type 'Command'/);
  });

  test.each(['tag.tsx', 'own-declaration.tsx'])('compile %s with React’s', (file) => {
    const app = join(project, basename(file, '.tsx'));
    mkdirSync(join(app, 'node_modules/@types'), { recursive: true });
    symlinkSync(resolve('node_modules/@types/react'), join(app, 'node_modules/@types/react'), 'junction');
    cpSync(`test/fixtures/react/${file}`, join(app, file));
    expect(compile([join(app, file)])).toBe('');
  });
});

describe('the docs', () => {
  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
    name.endsWith('.md'),
  );
  const samples = (language) =>
    pages.flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(
        ([, code], index) => ({
          name: `${basename(page, '.md')}-${index + 1}`,
          code,
        }),
      ),
    );

  test('have TypeScript samples that type-check against the package, and those with no DOM run', async () => {
    const files = samples('ts').map(({ name, code }) => {
      writeFileSync(join(project, `${name}.ts`), code);
      return join(project, `${name}.ts`);
    });
    expect(files.length).toBeGreaterThan(5);
    expect(compile(files, { outDir: join(project, 'out') })).toBe('');
    // Node can deadlock at its exit while it is still compiling in the background.
    const flag = '--no-concurrent-recompilation';
    for (const { name, code } of samples('ts'))
      if (!code.includes('document.')) await run(project, process.execPath, flag, `out/${name}.js`);
  }, 300_000);

  test.each(samples('html'))('have an HTML sample, $name, that shows a game', async ({ code }) => {
    const page = await (await web.context()).newPage();
    await page.goto(web.site.add(pageOf(code, code.includes('min.js') ? '' : SCRIPT)));
    // A UI on the controller has buttons of its own, and no element.
    if (!code.includes('<forty-thieves')) return page.getByRole('button', { name: /^Column 10, .* cards$/ }).waitFor();
    await playerAt(page).ready();
    expect(await playerAt(page).message()).toBe('');
  });

  test('link only to files that are in the tarball with them', () => {
    const shipped = readdirSync(installed, { recursive: true }).filter((name) => name.endsWith('.md'));
    expect(shipped).toEqual(expect.arrayContaining(pages.map((page) => join(page))));
    const broken = shipped.flatMap((page) =>
      [...readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!http)([^)#]+)/g)]
        .filter(([, link]) => !existsSync(join(installed, page, '..', link)))
        .map(([, link]) => `${page}: ${link}`),
    );
    expect(broken).toEqual([]);
  });

  test('list every refusal code and error code', () => {
    const types = readFileSync('dist/index.d.ts', 'utf8');
    const codes = (/type ErrorCode = .*/.exec(types) + /interface RefusalFacts \{[^]*?^\}/m.exec(types)).match(
      /(?<=')[a-z]+(-[a-z]+)+(?=')/g,
    );
    expect(codes.length).toBeGreaterThan(30);
    expect(codes.filter((code) => !readFileSync('docs/engine.md', 'utf8').includes(`\`${code}\``))).toEqual([]);
  });
});
