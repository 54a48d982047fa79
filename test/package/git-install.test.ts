import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { copyCheckout, install, playInNode, run, useScratch } from './projects.js';

const scratch = useScratch();
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name[0] !== '.')
    .sort();

/** npm installs every tool before it builds. Those that only check the project are most of that, and no part of this. */
function dropCheckers(file) {
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  const checker = /storybook|eslint|playwright|puppeteer|webpack|vite|vue|prettier|cruiser|arethetypes|axe|happy-dom/;
  for (const name of Object.keys(manifest.devDependencies))
    if (checker.test(name)) delete manifest.devDependencies[name];
  writeFileSync(file, JSON.stringify(manifest));
}

test('installed from git, it builds itself, brings no other package, and wins a game', async () => {
  const [repository, project] = [join(scratch, 'repository'), join(scratch, 'project')];
  copyCheckout(repository);
  dropCheckers(join(repository, 'package.json'));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Copy']])
    await run(repository, 'git', ...args);
  expect(await run(repository, 'git', 'ls-files', 'dist')).toBe('');

  await install(project, '--allow-git=root', `git+${pathToFileURL(repository)}`);
  expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['forty-thieves']);
  expect(filesIn(join(project, 'node_modules/forty-thieves/dist'))).toEqual(filesIn('dist'));
  expect(await playInNode(project)).toBe('won');
}, 400_000);
