import { minifySync } from 'oxc-minify';
import { minify as terse } from 'terser';
import { arrows } from './arrows.mjs';
import { SHORT_NAMES } from './private-names.mjs';
import { rename } from './rename.mjs';

export const oxc = () => ({
  name: 'oxc',
  renderChunk: (code, { fileName }) => minifySync(fileName, code, { sourcemap: true, compress: { target: 'es2022' } }),
});

const terser = () => ({
  name: 'terser',
  renderChunk: (code) =>
    terse(code, {
      ecma: 2022,
      sourceMap: true,
      compress: { passes: 2 },
      mangle: { properties: { builtins: true, regex: new RegExp(`^(${[...SHORT_NAMES.keys()].join('|')})$`) } },
      nameCache: { props: { props: Object.fromEntries([...SHORT_NAMES].map(([name, short]) => [`$${name}`, short])) } },
    }),
});

/** Each step finds what the others miss: Terser inlines more than Oxc, and Oxc prints shorter code. */
export const minify = () => [oxc(), arrows(), terser(), oxc(), rename()];
