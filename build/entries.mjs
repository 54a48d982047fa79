import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The package's entry points, by the names that the source imports them under. */
export const ENTRIES = {
  'forty-thieves': source('src/engine/index.ts'),
  'forty-thieves/solver': source('src/solver/index.ts'),
  'forty-thieves/controller': source('src/controller/index.ts'),
  'forty-thieves/widget': source('widget/src/index.ts'),
  'forty-thieves/picture': source('widget/src/picture/index.ts'),
};

/** The same, by their names in dist. */
export const MODULES = {
  index: ENTRIES['forty-thieves'],
  solver: ENTRIES['forty-thieves/solver'],
  controller: ENTRIES['forty-thieves/controller'],
  widget: ENTRIES['forty-thieves/widget'],
  picture: ENTRIES['forty-thieves/picture'],
};
