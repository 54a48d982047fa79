import terser from '@rollup/plugin-terser';
import { minifySync } from 'oxc-minify';

/**
 * Property names that the script-tag build may shorten. Each must be private: not public API, not stored, not sent to
 * a browser API, and never looked up by a string. The browser tests run against the result.
 */
const PRIVATE_NAMES = `
  activate answered areas arrange ask askCount attending begin cardHeight cardWidth carry cells changeSettings
  checkClock collected columnAt context cover covered current cursor dealer dealWinnable depth dialog dragged dress
  element emit endWalk enter fanned fanStep givenUpBy held holds homes hush keep label layer layers layout nextSlot
  opening others overtime page paint past pickUp positionChanged putDown read readPile refused released reopen rest
  returnToWaiting rewind routes runAt runHere safeMove saveTime say seat selection sendUp setWinnableOnly show
  showDaily showFullScreen showStatus solver spent standing store talon talonSize targets tell tick until
  updateOutlook view voice waiting walk warn watchSize words write`;

const oxc = () => ({
  name: 'oxc',
  renderChunk: (code, { fileName }) => minifySync(fileName, code, { sourcemap: true, compress: { target: 'es2022' } }),
});

/** Terser finds more to inline, and Oxc picks names that compress better: in turn, they beat either by over 1%. */
export const minify = () => [
  oxc(),
  terser({
    ecma: 2022,
    compress: { passes: 2 },
    mangle: { properties: { builtins: true, regex: new RegExp(`^(${PRIVATE_NAMES.trim().split(/\s+/).join('|')})$`) } },
  }),
  oxc(),
];
