// Runs each benchmark in a process of its own: npm run bench [-- engine | store | solver | coach | widget] [arguments]
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const BENCHMARKS = ['engine', 'store', 'widget', 'solver', 'coach'];
const [chosen, ...rest] = process.argv.slice(2);

if (chosen && !BENCHMARKS.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". Choose from: ${BENCHMARKS.join(', ')}.`);
  process.exit(2);
}

for (const name of chosen ? [chosen] : BENCHMARKS) {
  console.log(`\n${name}`);
  const file = fileURLToPath(new URL(`${name}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, file, ...rest], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
