import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { bundledSolver } from './test/solver/bundled.mjs';

const source = (path) => fileURLToPath(new URL(path, import.meta.url));
const project = (name, options) => ({
  extends: true,
  test: { name, include: [`test/${name}/**/*.test.ts`], ...options },
});

export default defineConfig({
  plugins: [bundledSolver()],
  resolve: {
    alias: [
      { find: /^forty-thieves$/, replacement: source('src/index.ts') },
      { find: /^forty-thieves\/solver$/, replacement: source('src/solver/index.ts') },
      { find: /^forty-thieves\/controller$/, replacement: source('src/controller/index.ts') },
      { find: /^forty-thieves\/widget$/, replacement: source('widget/src/index.ts') },
    ],
  },
  test: {
    globalSetup: 'test/support/chromium.ts',
    // Browser tests mostly wait, so even two cores can take two at a time.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    testTimeout: 120_000,
    hookTimeout: 180_000,
    projects: [
      project('engine', { setupFiles: 'test/engine/setup.ts' }),
      project('solver'),
      project('controller'),
      project('widget', { environment: 'happy-dom' }),
      ...['browser', 'examples', 'stories', 'package'].map((name) =>
        project(name, { expect: { poll: { timeout: 15_000 } } }),
      ),
      // These need programs that the test command does not install, and run only when asked for by name.
      ...['other-browsers', 'screen-reader'].filter((name) => process.argv.includes(name)).map((name) => project(name)),
    ],
  },
});
