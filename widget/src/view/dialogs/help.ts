import type { Rules } from 'forty-thieves';
import { html } from '../../dom/nodes.js';
import type { Section, Words } from '../../locales/words.js';
import { bullets, facts, type Page } from './dialog.js';

function section([heading, ...paragraphs]: Section): HTMLElement {
  const body = paragraphs.length > 2 ? [bullets(paragraphs)] : paragraphs.map((text) => html('p', {}, text));
  return html('section', {}, html('h3', {}, heading), ...body);
}

export function helpPage(words: Words, rules: Rules): Page {
  const keys = html('section', {}, html('h3', {}, words.keys), facts('keys', words.keyList));
  return [words.help, ...[words.howToPlay(rules), ...words.helpSections].map(section), keys];
}

export const keysPage = (words: Words): Page => [words.keys, facts('keys', words.keyList)];
