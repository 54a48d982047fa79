import { setAttribute } from '../../dom/nodes.js';
import type { Page, PageContext } from './page.js';
import { item, list } from './parts.js';

export function unfinishedPage({ snapshot, controller }: PageContext): Page {
  const { words, waiting } = snapshot;
  const lines = waiting.map(({ slot, title }, index) => {
    const line = item(false, title, false, () => controller.continueGame(slot));
    setAttribute(line, 'data-focus', !index);
    return line;
  });
  return { title: words.unfinishedGames, body: [list(...lines)], watches: ({ waiting }) => [waiting] };
}
