import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { ENTRIES } from './build/entries.mjs';
import { bundledLibraries } from './test/support/bundled.mjs';
import { LongestFirst } from './test/support/longest-first.mjs';

const project = (name, options) => ({
  extends: true,
  test: { name, include: [`test/${name}/**/*.test.ts`], ...options },
});

const IN_CHROMIUM = { globalSetup: 'test/support/chromium.ts', expect: { poll: { timeout: 15_000 } } };

/** These run from the source, with no build and no browser: `npm run test:fast`. */
const FAST = [
  project('engine', { setupFiles: 'test/engine/setup.ts' }),
  project('solver'),
  project('controller'),
  project('widget', { environment: 'happy-dom', isolate: true }),
  project('store'),
  project('examples', { include: ['test/examples/*.test.ts'] }),
];

const BUILT = [
  project('example-pages', { include: ['test/examples/pages/*.test.ts'], ...IN_CHROMIUM }),
  ...['browser', 'stories', 'package'].map((name) => project(name, IN_CHROMIUM)),
  // These need programs that the test command does not install, and run only when asked for by name.
  ...['other-browsers', 'screen-reader'].filter((name) => process.argv.includes(name)).map((name) => project(name)),
];

export default defineConfig(({ mode }) => ({
  plugins: [bundledLibraries()],
  resolve: {
    alias: Object.entries(ENTRIES).map(([name, replacement]) => ({ find: new RegExp(`^${name}$`), replacement })),
  },
  test: {
    // A browser test often waits, for a frame or a timer, so two cores are kept busy only by three at a time.
    maxWorkers: Math.max(mode === 'fast' ? 2 : 3, availableParallelism() >> 1),
    // The files of a project share their workers, so the libraries are loaded, and the search is compiled, once.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    testTimeout: 120_000,
    hookTimeout: 180_000,
    projects: mode === 'fast' ? FAST : [...FAST, ...BUILT],
  },
}));
