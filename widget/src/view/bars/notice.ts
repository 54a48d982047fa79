import { button, fill, hasFocus, html, PRIMARY } from '../../dom/nodes.js';

export type Offer = readonly [label: string, accept: () => unknown];

/** The message beside the table. It has a place of its own, so that the table never shifts. */
export interface Notice {
  readonly element: HTMLElement;
  /** With no text, clears it. */
  show(text?: string, offer?: Offer): void;
}

/** `refocus` is called if the notice had the focus when it changed. */
export function createNotice(refocus: () => void): Notice {
  const element = html('div', 'notice');
  return {
    element,
    show(text, offer) {
      if (hasFocus(element)) refocus();
      fill(
        element,
        text && html('div', { part: 'message' }, html('span', {}, text), offer && button(...offer, PRIMARY)),
      );
    },
  };
}
