import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { playerAt, useBrowser } from '../browser/player.js';
import { pageOf, SCRIPT } from '../support/site.js';

const web = useBrowser();
const scratch = mkdtempSync(join(tmpdir(), 'forty-thieves-'));
const [copy, packed] = [join(scratch, 'copy'), join(scratch, 'packed')];
const tool = (name) => resolve('node_modules/.bin', name);
let tarball;

async function run(cwd, command, ...args) {
  // The variables of the npm that runs the tests would point these commands back at the checkout.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|npm_config_local|NODE_ENV)/.test(name)),
  );
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

async function install(project, source) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run(project, 'npm', 'install', '--prefer-offline', source);
}

beforeAll(async () => {
  // Packing builds, so it happens in a copy: the other tests are reading this checkout's dist.
  const left = ['node_modules', 'dist', 'storybook-static', '.git'];
  cpSync('.', copy, { recursive: true, filter: (path) => !left.includes(basename(path)) });
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '.');
  await run(
    copy,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'Copy',
  );
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  await run(copy, 'npm', 'pack', '--pack-destination', scratch);
  tarball = join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
  await install(packed, tarball);
}, 300_000);

afterAll(() => rmSync(scratch, { recursive: true }));

const PLAY_IN_NODE = `
  import { createGame, loadGame } from 'forty-thieves';
  import { solve } from 'forty-thieves/solver';
  import 'forty-thieves/widget';
  import 'forty-thieves/locales/ja';
  const game = createGame({ deal: 24 });
  solve(game.state, { timeMs: 30000 }).line.forEach(game.send);
  console.log(loadGame(game.save()).state.status);`;

test.each(['tarball', 'git'])(
  'installed from %s, it wins a game in Node and bundles into a working page',
  async (source) => {
    const project = source === 'git' ? join(scratch, 'cloned') : packed;
    if (source === 'git') await install(project, `git+${pathToFileURL(copy)}`);
    expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['forty-thieves']);
    expect(await run(project, process.execPath, '--input-type=module', '--eval', PLAY_IN_NODE)).toBe('won\n');

    const stdin = {
      contents: "import 'forty-thieves/widget'; import 'forty-thieves/locales/es';",
      resolveDir: project,
    };
    const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false });
    const script = `<script src="${web.site.add(outputFiles[0].text, {}, '.js')}"></script>`;
    const player = await web.visit(web.site.add(pageOf('<forty-thieves lang="es"></forty-thieves>', script)));
    await player.press('Pista');
    await expect.poll(player.message).toMatch(/^Pista: /);
    expect(player.page.workers()).toHaveLength(1);
  },
  400_000,
);

test('publint and attw are clean', async () => {
  expect(await run(scratch, tool('publint'), 'run', tarball, '--strict')).toContain('All good');
  const report = await run('.', tool('attw'), tarball, '--format', 'json');
  expect(JSON.parse(report).analysis.entrypoints['./widget'].hasTypes).toBe(true);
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
    const files = samples('ts').map(
      ({ name, code }) => (writeFileSync(join(packed, `${name}.ts`), code), `${name}.ts`),
    );
    expect(files.length).toBeGreaterThan(5);
    await run(
      packed,
      tool('tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      '--outDir',
      'out',
      ...files,
    );
    for (const { name, code } of samples('ts'))
      if (!code.includes('document.')) await run(packed, process.execPath, `out/${name}.js`);
  });

  test.each(samples('html'))('have an HTML sample, $name, that shows a game', async ({ code }) => {
    const page = await (await web.context()).newPage();
    await page.goto(web.site.add(pageOf(code, code.includes('min.js') ? '' : SCRIPT)));
    await playerAt(page).ready();
    expect(await playerAt(page).message()).toBe('');
  });

  test('link only to files that exist', () => {
    const broken = pages.flatMap((page) =>
      [...readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)#]+)/g)]
        .filter(([, link]) => !existsSync(join(page, '..', link)))
        .map(([, link]) => link),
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
