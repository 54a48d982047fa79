import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const ENTRIES = [resolve(root, 'src/solver/index.ts'), resolve(root, 'test/solver/internals.ts')];
const ENGINE = resolve(root, 'src/index.js');

/** The tests and the solver must share one engine. */
const sharedEngine = {
  name: 'shared-engine',
  setup: (builder) =>
    builder.onResolve({ filter: /index\.js$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === ENGINE ? { path: 'forty-thieves', external: true } : undefined,
    ),
};

/** Gives tests the solver as one module. Vitest reads each import through a getter, which slows a search many times. */
export const bundledSolver = () => ({
  name: 'bundled-solver',
  enforce: 'pre',
  async load(id) {
    if (!ENTRIES.includes(resolve(id))) return null;
    const { outputFiles, metafile } = await build({
      entryPoints: [id],
      absWorkingDir: root,
      outfile: `${id}.js`,
      bundle: true,
      format: 'esm',
      sourcemap: 'external',
      metafile: true,
      write: false,
      plugins: [sharedEngine],
    });
    for (const input of Object.keys(metafile.inputs)) this.addWatchFile(resolve(root, input));
    const [map, code] = outputFiles.map(({ text }) => text);
    return { code, map };
  },
});
