import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { minify } from '@swc/core';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(path, 'utf8');
const gzipped = (text) => gzipSync(text, { level: 9 }).length;

// A change here is a change to what users rely on. If it is meant, run: npx vitest run test/package/build --update
test.each(['index.d.ts', 'solver.d.ts', 'controller.d.ts', 'widget.d.ts', 'picture.d.ts', 'custom-elements.json'])(
  'the public API in %s is as reported',
  (file) => expect(read(`dist/${file}`)).toMatchFileSnapshot(`../../api/${file}`),
);

test.each(['index', 'solver', 'controller', 'widget'])('every export of %s has a doc comment', (entry) => {
  const types = read(`dist/${entry}.d.ts`);
  // What is exported from another entry has its comment there.
  const names = [...types.matchAll(/^export (?:type )?\{ (.*) \};/gm)].flatMap(([, list]) => list.split(', '));
  expect(names.length).toBeGreaterThan(3);
  const documented = (name) =>
    new RegExp(`\\*/\\n(declare )?(function|const|class|type|interface) ${name}\\b`).test(types);
  expect(names.filter((name) => !documented(name))).toEqual([]);
});

// Smoke alarms, for a dependency or a table that slips in by mistake. Never bend code for them.
test('the script and the engine keep to their sizes', async () => {
  expect(gzipped(read('dist/forty-thieves.min.js'))).toBeLessThanOrEqual(135_000);
  const { code } = await minify(read('dist/index.js'), { module: true });
  expect(gzipped(code)).toBeLessThanOrEqual(12_000);
});

test('the scripts are ASCII, so that they read the same on a page in any encoding', () => {
  const scripts = ['forty-thieves.min.js', ...readdirSync('dist/locales').map((name) => `locales/${name}`)];
  expect(scripts.filter((name) => name.endsWith('.js') && /\P{ASCII}/u.test(read(`dist/${name}`)))).toEqual([]);
});

test.each([
  ['forty-thieves', ['dist/index.js']],
  ['forty-thieves/picture', ['dist/index.js', 'dist/picture.js', 'dist/shapes.js']],
  ['forty-thieves/solver', ['dist/index.js', 'dist/solver-code.js', 'dist/solver.js']],
  ['forty-thieves/controller', ['dist/controller.js', 'dist/index.js', 'dist/solver-code.js', 'dist/solver.js']],
])('importing %s pulls in only %j', async (entry, files) => {
  const stdin = { contents: `export * from '${entry}'`, resolveDir: '.' };
  const { metafile } = await build({ stdin, bundle: true, write: false, metafile: true, tsconfigRaw: {} });
  expect(Object.keys(metafile.inputs).sort()).toEqual(['<stdin>', ...files]);
});

test.each(['index.js', 'solver-code.js', 'controller.js', 'widget.js', 'forty-thieves.min.js'])(
  '%s has a source map that carries its sources',
  (file) => {
    const { sources, sourcesContent } = JSON.parse(read(`dist/${file}.map`));
    expect(read(`dist/${file}`)).toContain(`sourceMappingURL=${file}.map`);
    expect(sourcesContent[sources.findIndex((source) => source.endsWith('.ts'))]).toMatch(/export /);
  },
);

test('each language is built, and exported under its own name', async () => {
  const languages = readdirSync('widget/src/locales').flatMap((file) => /^(..)\.ts$/.exec(file)?.[1] ?? []);
  expect(languages).toEqual(expect.arrayContaining(['es', 'ja']));
  const stdin = {
    contents: languages.map((name) => `import 'forty-thieves/locales/${name}';`).join(''),
    resolveDir: '.',
  };
  const { metafile } = await build({ stdin, bundle: true, write: false, metafile: true, tsconfigRaw: {} });
  expect(Object.keys(metafile.inputs)).toEqual([...languages.map((name) => `dist/locales/${name}.js`), '<stdin>']);
});

// A second copy of the engine would throw errors that are no `instanceof FortyThievesError`.
test('no source is in two modules', () => {
  const sources = ['index', 'solver-code', 'controller', 'widget', 'picture', 'shapes'].flatMap(
    (entry) => JSON.parse(read(`dist/${entry}.js.map`)).sources,
  );
  expect(sources.filter((source, index) => sources.indexOf(source) !== index)).toEqual([]);
});

test('every version of Node.js that the package names is one that all its tools take', () => {
  const { subset } = createRequire(resolve('node_modules/storybook/package.json'))('semver');
  const { engines } = JSON.parse(read('package.json'));
  const needs = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(
    ([, tool]) => tool.engines?.node && !tool.optional,
  );
  expect(needs.length).toBeGreaterThan(100);
  expect(needs.filter(([, tool]) => !subset(engines.node, tool.engines.node)).map(([name]) => name)).toEqual([]);
});
