import { rmSync } from 'node:fs';
import { dts } from 'rollup-plugin-dts';
import {
  besideEntries,
  bundleText,
  emptyTypes,
  ENTRIES,
  inlineCss,
  terser,
  typescript,
  withEntries,
} from './build/plugins.mjs';

const MODULES = {
  index: ENTRIES['forty-thieves'],
  solver: ENTRIES['forty-thieves/solver'],
  controller: ENTRIES['forty-thieves/controller'],
  widget: ENTRIES['forty-thieves/widget'],
};
const LANGUAGES = ['es', 'ja'];

// An application's bundler may rewrite any function, so the module carries its worker as a string.
const workerText = await bundleText('widget/src/solver/worker-entry.ts', [withEntries(), typescript(), terser()]);

const modules = Object.entries(MODULES).map(([name, input]) => ({
  input,
  makeAbsoluteExternalsRelative: false,
  plugins: [besideEntries(), inlineCss(), typescript({ WORKER_SOURCE: JSON.stringify(workerText) })],
  output: { file: `dist/${name}.js`, sourcemap: true },
}));

const types = Object.entries(MODULES).map(([name, input]) => ({
  input,
  makeAbsoluteExternalsRelative: false,
  plugins: [besideEntries(), dts({ compilerOptions: { stripInternal: true } })],
  output: { file: `dist/${name}.d.ts` },
}));

// The script is one named function, whose own text is the worker: the solver is shipped once.
const script = {
  input: 'widget/src/script.ts',
  plugins: [withEntries(), inlineCss(), typescript()],
  output: {
    file: 'dist/forty-thieves.min.js',
    sourcemap: true,
    banner: '(function script() { "use strict"; const WORKER_SOURCE = `(${script})()`;',
    footer: '})();',
    // The comment has Chromium compile the whole script as it arrives, off the main thread.
    plugins: [terser('//# allFunctionsCalledOnLoad')],
  },
};

// With no imports and no exports, one file serves as a classic script and as a module.
const locales = LANGUAGES.map((language) => ({
  input: `widget/src/locales/${language}.ts`,
  plugins: [typescript(), emptyTypes(`${language}.d.ts`)],
  output: { file: `dist/locales/${language}.js`, format: 'iife', sourcemap: true, plugins: [terser()] },
}));

rmSync('dist', { recursive: true, force: true });

export default [...modules, ...types, script, ...locales];
