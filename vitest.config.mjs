import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path) => fileURLToPath(new URL(path, import.meta.url));
const project = (name, options) => ({
  extends: true,
  test: { name, include: [`test/${name}/**/*.test.ts`], ...options },
});

export default defineConfig({
  resolve: {
    alias: [
      { find: /^forty-thieves$/, replacement: source('src/index.ts') },
      { find: /^forty-thieves\/solver$/, replacement: source('src/solver/index.ts') },
      { find: /^forty-thieves\/widget$/, replacement: source('widget/src/index.ts') },
    ],
  },
  test: {
    testTimeout: 120_000,
    hookTimeout: 180_000,
    projects: [
      project('engine', { setupFiles: 'test/engine/setup.ts' }),
      project('solver'),
      project('widget', { environment: 'happy-dom' }),
      project('browser', { expect: { poll: { timeout: 15_000 } } }),
      project('package'),
    ],
  },
});
