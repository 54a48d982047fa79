// The custom-elements manifest. Members and events come from the element's source; custom properties and parts from
// the tables in the manual, so that they are described in one place.
import { readFileSync } from 'node:fs';

const manual = readFileSync('docs/embedding.md', 'utf8');

/** Each name in the first column of the table under a heading, with the second column as its description. */
function tableUnder(heading) {
  const section = manual.split(`# ${heading}\n`)[1].split(/^#/m)[0];
  return [...section.matchAll(/^\| (`.*?) +\| (.*?) +\|/gm)].flatMap(([, names, description]) =>
    [...names.matchAll(/`(.*?)`/g)].map(([, name]) => ({ name, description })),
  );
}

/** The properties that take an object, which no attribute could hold. Each other settable one reflects an attribute. */
const WITHOUT_ATTRIBUTE = ['storage', 'deck', 'daily'];

const describeShippedElement = {
  name: 'describe-shipped-element',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    const path = 'dist/widget.js';
    const element = modules[0].declarations.find(({ tagName }) => tagName);
    const declaration = { name: element.name, module: path };
    const members = element.members.filter(({ name }) => !name.startsWith('#'));
    const settable = members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
    const reflected = settable.filter(({ name }) => !WITHOUT_ATTRIBUTE.includes(name));
    const attributes = reflected.map(({ name, description, type }) => ({
      name: name.replace(/[A-Z]/, '-$&').toLowerCase(),
      fieldName: name,
      description,
      type,
    }));
    modules[0] = {
      kind: 'javascript-module',
      path,
      declarations: [
        {
          ...element,
          superclass: { name: 'HTMLElement' },
          members,
          attributes,
          events: element.events.filter(({ description }) => description),
          cssProperties: tableUnder('Custom properties'),
          cssParts: tableUnder('Parts'),
        },
      ],
      exports: [
        { kind: 'js', name: element.name, declaration },
        { kind: 'custom-element-definition', name: element.tagName, declaration },
      ],
    };
  },
};

export default {
  globs: ['widget/src/element.ts'],
  outdir: 'dist',
  packagejson: false,
  plugins: [describeShippedElement],
};
