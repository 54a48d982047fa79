import { variantOf, type Rules } from 'forty-thieves';
import { rulesName, type Words } from 'forty-thieves/controller';
import { html } from '../../dom/nodes.js';
import { bullets, facts, page, section, type Page } from './parts.js';

function topic([heading, ...paragraphs]: readonly string[]): HTMLElement {
  return section(
    heading,
    ...(paragraphs.length > 2 ? [bullets(paragraphs)] : paragraphs.map((text) => html('p', {}, text))),
  );
}

/** Another game of the family has its own table and building, and leaves out what is true only of Forty Thieves. */
function topicsFor(words: Words, rules: Rules): (readonly string[])[] {
  const { variant } = rules;
  if (!variant) return [words.howToPlay(rules), ...words.helpSections];
  const [heading, , , runs, drawing] = words.howToPlay(rules);
  const moving = variant.build === 'suit' ? runs : words.howRunsMove(rules.moves);
  const howToPlay = [...words.howToPlayVariant(variant), moving, drawing].filter(Boolean);
  return [[words.title(heading, rulesName(words, rules)), ...howToPlay], ...words.variantHelpSections];
}

function keysFor(words: Words, rules: Rules): Words['keyList'] {
  const wide = variantOf(rules).columns > 10 ? words.wideKeys : [];
  return [...words.keyList, ...wide, ...words.reviewKeys];
}

function keyTable(words: Words, rules: Rules): HTMLElement[] {
  return [facts('keys', keysFor(words, rules)), html('p', {}, words.focusModeText)];
}

export function helpPage(words: Words, rules: Rules): Page {
  return page(words.help, ...topicsFor(words, rules).map(topic), section(words.keys, ...keyTable(words, rules)));
}

export function keysPage(words: Words, rules: Rules): Page {
  const lines = keysFor(words, rules).map(([keys, action]) => words.keyLine(keys, action));
  return { ...page(words.keys, ...keyTable(words, rules)), spoken: [...lines, words.focusModeText].join(' ') };
}
