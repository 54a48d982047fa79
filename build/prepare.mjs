// Builds, unless dist was built from exactly these files. npm runs `prepare` at every install, and twice for one from git.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = join('dist', '.built-from');
const SOURCES = ['src', 'widget/src', 'docs', 'build', 'rollup.config.mjs', 'tsconfig.json'];
const TOOLS = ['package.json', 'package-lock.json'];

function filesIn(path) {
  if (!existsSync(path) || path === STAMP) return [];
  return statSync(path).isFile() ? [path] : readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/** It covers dist too, so a file that was changed or removed there is built again. */
function digest() {
  const hash = createHash('sha256');
  for (const file of [...SOURCES, ...TOOLS, 'dist'].flatMap(filesIn))
    hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== digest()) {
  execSync('npm run build', { stdio: 'inherit' });
  writeFileSync(STAMP, digest());
}
