import { readdirSync, rmSync } from 'node:fs';
import { dts } from 'rollup-plugin-dts';
import { declarationOf, declarations } from './build/declarations.mjs';
import { MODULES } from './build/entries.mjs';
import { besideEntries, emptyTypes, inlineCss, minified, typescript, withEntries } from './build/plugins.mjs';
import { solverOnce } from './build/solver-code.mjs';

const LANGUAGES = readdirSync('widget/src/locales').flatMap((file) => /^([a-z]{2})\.ts$/.exec(file)?.[1] ?? []);

const modules = {
  input: MODULES,
  makeAbsoluteExternalsRelative: false,
  plugins: [besideEntries(), inlineCss(), typescript(), await solverOnce()],
  output: {
    dir: 'dist',
    sourcemap: true,
    chunkFileNames: '[name].js',
    hoistTransitiveImports: false,
    minifyInternalExports: false,
  },
};

const types = {
  input: Object.fromEntries(Object.entries(MODULES).map(([name, file]) => [name, declarationOf(file)])),
  makeAbsoluteExternalsRelative: false,
  plugins: [besideEntries(), declarations(Object.values(MODULES)), dts()],
  output: { dir: 'dist' },
};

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
    plugins: [minified('//# allFunctionsCalledOnLoad\n')],
  },
};

// With no imports and no exports, one file serves as a classic script and as a module.
const locales = LANGUAGES.map((language) => ({
  input: `widget/src/locales/${language}.ts`,
  plugins: [withEntries(), typescript(), emptyTypes(`${language}.d.ts`)],
  output: { file: `dist/locales/${language}.js`, format: 'iife', sourcemap: true, plugins: [minified()] },
}));

rmSync('dist', { recursive: true, force: true });

export default [modules, types, script, ...locales];
