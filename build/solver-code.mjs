// An application needs the solver in two places: in its worker, and on the main thread where there can be no worker.
// So the modules carry it as one function that names nothing outside itself. The main thread calls that function, and
// the worker is made from its text. This needs nothing of the application's bundler.
import { rollup } from 'rollup';
import esbuild from 'rollup-plugin-esbuild';
import ts from 'typescript';
import { ENTRIES } from './entries.mjs';
import { minified, typescript, withEntries } from './plugins.mjs';

const [ENGINE, SOLVER] = ['forty-thieves', ENTRIES['forty-thieves/solver']];
const [CODE, WORKER] = ['solver-code', 'worker-source'];

/** Writes `#name` as `$name`, which moves nothing in the source map. */
const withoutPrivateNames = () => ({
  name: 'without-private-names',
  transform(text, file) {
    const letters = text.split('');
    const visit = (node) => {
      if (ts.isPrivateIdentifier(node)) letters[node.end - node.text.length] = '$';
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
    return { code: letters.join(''), map: null };
  },
});

async function chunkOf(input, output) {
  const bundle = await rollup(input);
  return (await bundle.generate({ format: 'iife', ...output })).output[0];
}

/** It has no class fields, since a bundler that lowers those would call on helpers outside the function. */
const solverFunction = () =>
  chunkOf(
    {
      input: SOLVER,
      external: ENGINE,
      plugins: [
        withoutPrivateNames(),
        esbuild({ target: 'es2020', tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } } }),
      ],
    },
    {
      name: 'solver',
      globals: { [ENGINE]: 'engine' },
      banner: 'export function solverCode(engine) {',
      footer: 'return solver;\n}',
      sourcemap: true,
    },
  );

/** The plugin that builds the solver's module, and the widget's `WORKER_SOURCE`, on that function. */
export async function solverOnce() {
  const { code, map, exports, importedBindings } = await solverFunction();
  const used = importedBindings[ENGINE].join(', ');
  const entry = `import { ${used} } from '${ENGINE}';\nexport const { ${exports.join(', ')} } = solverCode({ ${used} });`;
  const worker = await chunkOf({
    input: 'widget/src/worker-entry.ts',
    plugins: [{ name: 'entry', load: (id) => (id === SOLVER ? entry : null) }, withEntries(), typescript(), minified()],
  });
  const texts = {
    [SOLVER]: `import { solverCode } from '${CODE}';\n${entry}`,
    [CODE]: { code, map },
    [WORKER]: `import { solverCode } from '${CODE}';
      export const WORKER_SOURCE = \`"use strict"; const solverCode = \${solverCode};\` + ${JSON.stringify(worker.code)};`,
  };
  return {
    name: 'solver-once',
    resolveId: (id) => (id === CODE || id === WORKER ? id : null),
    load: (id) => texts[id],
    transform: (text, id) =>
      id.endsWith('start-worker.ts')
        ? { code: `${text}\nimport { WORKER_SOURCE } from '${WORKER}';`, map: null }
        : null,
  };
}
