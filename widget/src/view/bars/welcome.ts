import { button, html, PRIMARY } from '../../dom/nodes.js';
import type { Words } from '../../locales/words.js';

/** Shown over a saved game. It is no dialog, since a page that has just loaded must keep its focus and stay usable. */
export function welcomePanel(words: Words, title: string, resume: () => void, newGame: () => void): HTMLElement {
  return html(
    'div',
    { part: 'welcome', role: 'group', 'aria-label': words.welcomeBack },
    html('b', {}, words.welcomeBack),
    html('p', {}, title),
    html('div', 'row', button(words.continue, resume, PRIMARY), button(words.newGame, newGame)),
  );
}
