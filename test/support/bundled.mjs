import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const ENGINE = resolve(root, 'src/engine/index.js');
const BUNDLED = [
  'src/engine/index.ts',
  'src/solver/index.ts',
  'src/controller/index.ts',
  'test/solver/internals.ts',
].map((path) => resolve(root, path));

/** The tests and every bundle must share one engine, and one solver. */
const sharedEntries = {
  name: 'shared-entries',
  setup(builder) {
    builder.onResolve({ filter: /^forty-thieves/ }, ({ path }) => ({ path, external: true }));
    builder.onResolve({ filter: /index\.js$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === ENGINE ? { path: 'forty-thieves', external: true } : undefined,
    );
  },
};

/** Gives tests each library as one module. Vitest reads each import through a getter, which slows a search many times. */
export const bundledLibraries = () => ({
  name: 'bundled-libraries',
  enforce: 'pre',
  async load(id) {
    if (!BUNDLED.includes(resolve(id))) return null;
    const { outputFiles, metafile } = await build({
      entryPoints: [id],
      absWorkingDir: root,
      outfile: `${id}.js`,
      bundle: true,
      format: 'esm',
      // A bundle's constants become variables, which are slow in a hot loop unless they are inlined.
      minifySyntax: true,
      sourcemap: 'external',
      metafile: true,
      write: false,
      plugins: [sharedEntries],
    });
    for (const input of Object.keys(metafile.inputs)) this.addWatchFile(resolve(root, input));
    const [map, code] = outputFiles.map(({ text }) => text);
    return { code, map };
  },
});
