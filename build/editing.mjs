import { parse } from 'acorn';
import { analyze } from 'eslint-scope';
import MagicString from 'magic-string';

/** A Rollup plugin that lets `edit` change the text of a chunk, and keeps the source map true. */
export const editing = (name, edit) => ({
  name,
  renderChunk(code) {
    const tree = parse(code, { ecmaVersion: 'latest', ranges: true });
    const text = new MagicString(code);
    edit(text, tree, analyze(tree, { ecmaVersion: 2022 }));
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
});
