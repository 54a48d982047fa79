import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { minify } from '@swc/core';
import { Features, transform } from 'lightningcss';
import esbuild from 'rollup-plugin-esbuild';
import { ENTRIES, MODULES } from './entries.mjs';

const version = (major, minor = 0) => (major << 16) | (minor << 8);
const BROWSERS = { safari: version(16, 4), chrome: version(111), firefox: version(121) };

export const typescript = () => esbuild({ target: 'es2022', sourceMap: true });

/** Puts the other entry points into the bundle. */
export const withEntries = () => ({ name: 'with-entries', resolveId: (id) => ENTRIES[id] });

/** Leaves the other entry points out of the bundle, to be imported from the files beside it. */
export const besideEntries = () => ({
  name: 'beside-entries',
  resolveId(id, importer) {
    if (!importer) return null;
    const file = ENTRIES[id] ?? resolve(dirname(importer), id.replace(/\.js$/, '.ts'));
    const name = Object.keys(MODULES).find((module) => MODULES[module] === file);
    return name ? { id: `./${name}.js`, external: true } : null;
  },
});

/** Imports `name.css?inline` as minified text, as Vite does for the stories and tests. */
export const inlineCss = () => ({
  name: 'inline-css',
  resolveId: (id, importer) => (id.endsWith('.css?inline') ? resolve(dirname(importer), id) : null),
  load(id) {
    if (!id.endsWith('.css?inline')) return null;
    const filename = id.replace('?inline', '');
    this.addWatchFile(filename);
    const { code } = transform({
      filename,
      code: readFileSync(filename),
      minify: true,
      targets: BROWSERS,
      exclude: Features.LightDark,
    });
    return { code: `export default ${JSON.stringify(code.toString())};`, map: { mappings: '' } };
  },
});

/** Writes ASCII, since a browser reads a classic script in the encoding of the page that loads it. */
export const minified = (preamble) => ({
  name: 'minified',
  renderChunk: (code) =>
    minify(code, { ecma: 2022, module: false, sourceMap: true, format: { asciiOnly: true, preamble } }),
});

/** Types for a file that is imported only for its effect. */
export const emptyTypes = (fileName) => ({
  name: 'empty-types',
  buildEnd() {
    this.emitFile({ type: 'asset', fileName, source: 'export {};\n' });
  },
});
