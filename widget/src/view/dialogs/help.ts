import { variantOf } from 'forty-thieves';
import { rulesName, type Snapshot, type Words } from 'forty-thieves/controller';
import { html, slot } from '../../dom/nodes.js';
import { familyNameOf } from './games.js';
import type { Page, PageContext } from './page.js';
import { bullets, facts, fold, list, section } from './parts.js';

const paragraphs = (texts: readonly string[]): HTMLElement[] => texts.map((text) => html('p', {}, text));
const topic = (heading: string, ...body: HTMLElement[]): HTMLElement => fold(html('h3', {}, heading), ...body);

function keysFor({ words, state, undo, assists }: Snapshot): Words['keyList'] {
  const wide = variantOf(state.rules).columns > 10 ? words.wideKeys : [];
  // These keys have the same letters in every language.
  const isOff = (keys: string): boolean => (!undo && /^Z\b/.test(keys)) || (!assists && keys === 'H');
  return [...words.keyList.filter(([keys]) => !isOff(keys)), ...wide, ...words.reviewKeys];
}

function keyTable(snapshot: Snapshot): HTMLElement[] {
  return [facts('keys', keysFor(snapshot)), html('p', {}, snapshot.words.focusModeText)];
}

/** The rules in play are in sight, and every other topic is folded. */
export function helpPage({ snapshot }: PageContext): Page {
  const { words } = snapshot;
  const { rules } = snapshot.state;
  const [heading, ...howToPlay] = words.howToPlay(rules, variantOf(rules));
  const [strategy, ...tips] = words.strategy;
  const about = words.aboutSections.flatMap(([name, ...texts]) => [html('h4', {}, name), ...paragraphs(texts)]);
  const isKin = !!(rules.variant ?? familyNameOf(rules));
  return {
    title: words.help,
    body: [
      slot('help'),
      section(isKin ? words.title(heading, rulesName(words, rules)) : heading, ...paragraphs(howToPlay)),
      list(
        ...words.helpSections.map(([name, ...texts]) => topic(name, ...paragraphs(texts))),
        !rules.variant && topic(strategy, bullets(tips)),
        topic(words.keys, ...keyTable(snapshot)),
        !rules.variant && topic(words.about, ...about),
      ),
    ],
    look: 'broad',
  };
}

export function keysPage({ snapshot }: PageContext): Page {
  const { words } = snapshot;
  const lines = keysFor(snapshot).map(([keys, action]) => words.keyLine(keys, action));
  return {
    title: words.keys,
    body: keyTable(snapshot),
    spoken: [...lines, words.focusModeText].join(' '),
    look: 'broad',
  };
}
