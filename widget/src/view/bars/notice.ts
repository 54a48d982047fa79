import type { Message, OfferKind } from 'forty-thieves/controller';
import { button, fill, hasFocus, html, PRIMARY } from '../../dom/nodes.js';

/** The message above the table. */
export interface Notice {
  readonly element: HTMLElement;
  show(message: Message | undefined): void;
}

/** `refocus` is called if the notice had the focus when it changed. */
export function createNotice(accept: (offer: OfferKind) => void, refocus: () => void): Notice {
  const element = html('div', 'notice');
  const progress = html('progress', { part: 'progress', 'aria-hidden': true });
  let shown: Message | undefined;
  return {
    element,
    show(message) {
      progress.value = message?.progress ?? 0;
      progress.hidden = message?.progress === undefined;
      // Progress alone leaves the buttons as they are, under a finger or with the focus.
      if (message?.text === shown?.text && message?.offers === shown?.offers) return;
      shown = message;
      const hadFocus = hasFocus(element);
      const offers = message?.offers.map(({ kind, label }, index) =>
        button(label, () => accept(kind), index ? {} : PRIMARY),
      );
      fill(
        element,
        message &&
          html(
            'div',
            { part: 'message' },
            progress,
            html('span', {}, message.text),
            !!offers?.length && html('div', 'offers', ...offers),
          ),
      );
      if (hadFocus) refocus();
    },
  };
}
