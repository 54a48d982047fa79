import { button, hasFocus, html, setAttribute } from '../../dom/nodes.js';

/** A button that opens a list of further buttons. They stay plain buttons, which every screen reader knows how to press. */
export interface Menu {
  readonly button: HTMLElement;
  /** To be put after the button. */
  readonly element: HTMLElement;
  readonly list: HTMLElement;
  /** If the list has the focus, the button gets it. */
  close(): void;
}

export function createMenu(): Menu {
  const opener = button(false, toggle, { part: 'control menu-button', id: 'menu-button', 'aria-expanded': 'false' });
  const list = html('div', { part: 'menu', role: 'group', 'aria-labelledby': 'menu-button' });
  const element = html('div', { hidden: true }, html('div', { class: 'scrim', onclick: close }), list);

  function show(open: boolean): void {
    element.hidden = !open;
    setAttribute(opener, 'aria-expanded', `${open}`);
  }

  function toggle(): void {
    // Safari does not focus a button that is clicked.
    opener.focus();
    show(!!element.hidden);
  }

  function close(): void {
    if (hasFocus(list)) opener.focus();
    show(false);
  }

  function step(by: number): void {
    const shown = [...list.querySelectorAll('button')].filter(({ offsetWidth }) => offsetWidth);
    const current = shown.findIndex(hasFocus);
    shown.at(current < 0 ? Math.min(0, by) : (current + by) % shown.length)?.focus();
  }

  const KEYS: Partial<Record<string, () => void>> = {
    Escape: close,
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
  };

  for (const part of [opener, element] as HTMLElement[]) {
    part.addEventListener('keydown', (event) => {
      const action = element.hidden ? undefined : KEYS[event.key];
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    });
    part.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget !== opener && !list.contains(relatedTarget as Node | null)) show(false);
    });
    // A press would take the focus away, in Safari even from one button to the next, and close the list under the pointer.
    part.addEventListener('mousedown', (event) => element.hidden || event.preventDefault());
  }

  return { button: opener, element, list, close };
}
