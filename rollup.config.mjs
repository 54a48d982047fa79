import esbuild from 'rollup-plugin-esbuild';
import fs from 'node:fs';
export default [
  { input: 'src/index.ts', output: { file: 'dist/index.js' }, plugins: [esbuild({target:'es2022'})] },
  ...(fs.existsSync('src/solver/index.ts')
    ? [
        {
          input: 'src/solver/index.ts',
          external: (id) => id === '../index.js',
          makeAbsoluteExternalsRelative: false,
          output: { file: 'dist/solver.js', paths: { '../index.js': './index.js' } },
          plugins: [esbuild({target:'es2022'})],
        },
      ]
    : []),
];
