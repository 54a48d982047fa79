// Imports point one way: widget → controller → store, text and solver → engine. `npm run lint` holds them to it.

const ENGINE = '^src/engine/index\\.ts$';
const SOLVER = '^src/solver/index\\.ts$';
const CONTROLLER = '^src/controller/index\\.ts$';

/** What is in `folder` may import its own files and those `allowed`, and nothing else: no package, and none of Node. */
const only = (name, folder, allowed) => ({
  name,
  severity: 'error',
  from: { path: `^${folder}/` },
  to: { pathNot: [`^${folder}/`, ...allowed] },
});

export default {
  forbidden: [
    { name: 'no-circle-of-files', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-circle-of-folders', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
    {
      name: 'no-import-from-the-folder-above',
      comment: 'The files of a folder join its subfolders, so this too would be a circle.',
      severity: 'error',
      from: { path: '^(.+)/[^/]+/[^/]+$' },
      to: { path: '^$1/[^/]+$' },
    },

    only('engine-imports-nothing', 'src/engine', []),
    only('solver-uses-only-the-engine-entry', 'src/solver', [ENGINE]),
    only('store-uses-only-the-engine-entry', 'src/store', [ENGINE]),
    only('text-uses-only-the-engine-and-solver-entries', 'src/text', [ENGINE, SOLVER]),
    {
      name: 'text-uses-only-the-types-of-the-solver',
      severity: 'error',
      from: { path: '^src/text/' },
      to: { path: SOLVER, dependencyTypesNot: ['type-only'] },
    },
    only('controller-uses-only-entries-store-and-text', 'src/controller', [ENGINE, SOLVER, '^src/(store|text)/']),
    only('picture-needs-no-dom', 'widget/src/(picture|art)', [ENGINE]),
    only('widget-uses-only-public-entries', 'widget/src', [ENGINE, SOLVER, CONTROLLER]),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
  },
};
