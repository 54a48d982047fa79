// ESLint holds the line between the engine, the solver, the controller and the widget. This holds it inside each.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { expect, test } from 'vitest';

/** Each relative import under a folder, of types too, as a pair of paths. */
function importsUnder(root) {
  const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.ts'));
  return files.flatMap((name) => {
    const file = posix.join(root, name.replaceAll(sep, '/'));
    const imports = readFileSync(file, 'utf8').matchAll(/\b(?:from |import |import\()'(\.[^']*)'/g);
    return [...imports].map(([, path]) => [file, posix.join(file, '..', path)]);
  });
}

/** Where two paths part. A folder stands for all that is under it, and its parent for the files beside it. */
function foldersOf(from, to) {
  const [one, other] = [from, to].map((file) => file.split('/').slice(0, -1));
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  const parting = (path) => (path.length > shared ? `${path.slice(0, shared + 1).join('/')}/` : `${path.join('/')}/*`);
  return [parting(one), parting(other)];
}

/** The imports that lie on a circle of folders, however long. */
function circular(imports) {
  const steps = imports.map(([from, to]) => foldersOf(from, to));
  function reaches(start, goal) {
    const reached = new Set([start]);
    for (const folder of reached) for (const [from, to] of steps) if (from === folder) reached.add(to);
    return reached.has(goal);
  }
  return imports
    .filter((_, index) => steps[index][0] !== steps[index][1] && reaches(steps[index][1], steps[index][0]))
    .map(([from, to]) => `${from} imports ${to}`);
}

test.each(['src', 'widget/src'])('no folder of %s imports one that imports it', (root) => {
  const imports = importsUnder(root);
  expect(imports.length).toBeGreaterThan(100);
  expect(circular(imports)).toEqual([]);
});

test.each([
  ['two folders', ['a/1 b/1', 'b/2 a/2']],
  ['three folders', ['a/1 b/1', 'b/1 c/1', 'c/1 a/2']],
  ['a folder and its parent', ['a/1 a/b/1', 'a/b/2 a/2']],
  ['two folders, by way of their children', ['a/x/1 b/1', 'b/1 a/y/1']],
])('a circle of %s is found', (_, imports) => {
  const pairs = imports.map((line) => line.split(' '));
  expect(circular(pairs)).toHaveLength(pairs.length);
  expect(circular(pairs.slice(1))).toEqual([]);
});
