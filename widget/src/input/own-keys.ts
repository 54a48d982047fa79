// A key that the game uses must not also set off a shortcut of the page's. Any other key is left alone.
import { isFromSlot } from '../dom/nodes.js';

/** The keys that each kind of control acts on by itself. A dialog keeps all of its keys. */
const CONTROL_KEYS: readonly (readonly [selector: string, keys: RegExp])[] = [
  ['[type=range]', /^(Arrow|Page|Home$|End$)/],
  ['button, summary', /^(Enter| )$/],
];

/** The page sees only our outer element, and so cannot tell that the player is moving a slider. */
function usedByControl({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  return CONTROL_KEYS.some(([selector, keys]) => keys.test(key) && (target as Element).matches(selector));
}

/** Where a part of the widget has stopped a key going down, the page does not hear the rest of that stroke either. */
export function keepKeysFromPage(frame: HTMLElement): void {
  const kept = new Set<string>();

  function entering(event: KeyboardEvent): void {
    if (isFromSlot(event, frame)) return;
    kept.add(event.code);
    // The browser would press a button again and again for an Enter that is held.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  function leaving(event: KeyboardEvent): void {
    if (usedByControl(event) && !isFromSlot(event, frame)) event.stopPropagation();
    else kept.delete(event.code);
  }

  frame.addEventListener('keydown', entering, { capture: true });
  frame.getRootNode().addEventListener('keydown', leaving as EventListener);
  frame.addEventListener('keypress', (event) => kept.has(event.code) && event.stopPropagation());
  frame.addEventListener('keyup', (event) => kept.delete(event.code) && event.stopPropagation());
}
