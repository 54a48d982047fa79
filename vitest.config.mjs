import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { ENTRIES } from './build/entries.mjs';
import { bundledLibraries } from './test/support/bundled.mjs';
import { LongestFirst } from './test/support/longest-first.mjs';

const within = (...folders) => folders.map((folder) => `test/${folder}/*.test.ts`);
const project = (name, include, options) => ({ extends: true, test: { name, include, ...options } });

// A worker lasts only while its project has files to run, so there are few projects.
const PROJECTS = [
  // These two run from the source, with no build and no browser: `npm run test:fast`.
  project('node', within('engine', 'solver/**', 'controller', 'store', 'examples'), {
    setupFiles: 'test/support/setup.ts',
  }),
  project('widget', within('widget'), { environment: 'happy-dom', isolate: true }),
  project('built', within('browser', 'stories', 'package', 'examples/pages'), {
    globalSetup: 'test/support/chromium.ts',
    expect: { poll: { timeout: 15_000 } },
  }),
  // These need programs that the test command does not install, and run only when asked for by name.
  ...['other-browsers', 'screen-reader']
    .filter((name) => process.argv.includes(name))
    .map((name) => project(name, within(name))),
];

export default defineConfig({
  plugins: [bundledLibraries()],
  resolve: {
    alias: Object.entries(ENTRIES).map(([name, replacement]) => ({ find: new RegExp(`^${name}$`), replacement })),
  },
  test: {
    // A browser test often waits, so two cores are kept busy only by three at a time. The fast tests never wait.
    maxWorkers: Math.max(process.argv.includes('node') ? 2 : 3, availableParallelism() >> 1),
    // The files of a project share their workers, so the libraries are loaded, and the search is compiled, once.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    testTimeout: 120_000,
    hookTimeout: 180_000,
    projects: PROJECTS,
  },
});
