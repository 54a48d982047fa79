// Panels that lie on the table. They are no dialogs, since the page must keep its focus and stay usable.
import type { Words } from 'forty-thieves/controller';
import { button, html, PRIMARY, slot } from '../../dom/nodes.js';

/** Shown over a saved game. */
export function welcomePanel(words: Words, title: string, resume: () => void, newGame: () => void): HTMLElement {
  return html(
    'div',
    { part: 'welcome', role: 'group', 'aria-label': words.welcomeBack },
    html('b', {}, words.welcomeBack),
    html('p', {}, title),
    html('div', 'row', button(words.continue, resume, PRIMARY), button(words.newGame, newGame)),
  );
}

/** It can take the focus, which then has somewhere to wait. */
export function pausedPanel(words: Words): HTMLElement {
  return html(
    'div',
    { part: 'paused', role: 'group', tabindex: -1, 'aria-label': words.paused },
    words.paused,
    slot('paused'),
  );
}
