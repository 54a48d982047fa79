import type { Rules } from 'forty-thieves';
import { rulesName, type AllWords } from 'forty-thieves/controller';
import { html } from '../../dom/nodes.js';
import { bullets, facts, page, section, type Page } from './parts.js';

function topic([heading, ...paragraphs]: readonly string[]): HTMLElement {
  return section(
    heading,
    ...(paragraphs.length > 2 ? [bullets(paragraphs)] : paragraphs.map((text) => html('p', {}, text))),
  );
}

/** Another game of the family has its own table and building, and leaves out what is true only of Forty Thieves. */
function topicsFor(words: AllWords, rules: Rules): (readonly string[])[] {
  const { variant } = rules;
  if (!variant) return [words.howToPlay(rules), ...words.helpSections];
  const [heading, , , runs, drawing] = words.howToPlay(rules);
  const moving = variant.build === 'suit' ? runs : words.howRunsMove(rules.moves);
  const howToPlay = [...words.howToPlayVariant(variant), moving, drawing].filter(Boolean);
  return [[words.title(heading, rulesName(words, rules)), ...howToPlay], ...words.variantHelpSections];
}

export function helpPage(words: AllWords, rules: Rules): Page {
  return page(words.help, ...topicsFor(words, rules).map(topic), section(words.keys, facts('keys', words.keyList)));
}

export const keysPage = (words: AllWords): Page => page(words.keys, facts('keys', words.keyList));
