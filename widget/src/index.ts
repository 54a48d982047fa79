import { FortyThievesElement } from './element.js';
import type { FortyThievesEventMap } from './events.js';
import './jsx.js';

export { FortyThievesElement, type FortyThievesEventMap };
export { registerLocale } from './locales/registry.js';
export { registerGame } from './own-games.js';
export type { Deck } from './view/table/deck.js';
export type { DialogName, Share } from './view/dialogs/names.js';
export type { Daily, DailyGame, NewGameOptions, SomeWords, Words } from 'forty-thieves/controller';

declare global {
  interface HTMLElementTagNameMap {
    'forty-thieves': FortyThievesElement;
  }
  // The events bubble, so they can be heard on any element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends FortyThievesEventMap {}
}

// There are no custom elements on a server, and a page may load the script twice.
if (globalThis.customElements && !customElements.get('forty-thieves')) {
  customElements.define('forty-thieves', FortyThievesElement);
}
