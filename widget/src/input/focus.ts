import type { View } from '../view/view.js';

/** A click on what cannot take the focus, such as the status bar, would leave it with the page, where no key is heard. */
export function keepFocusOnClick(view: View): void {
  const { frame } = view;
  frame.addEventListener('click', ({ detail }) => {
    const page = frame.ownerDocument;
    const quietly = { preventScroll: true, focusVisible: false };
    if (detail && page.activeElement === page.body) view.focus(quietly);
  });
}
