import { LOCALES_CHANGE } from '../locales/registry.js';

/** What can happen on the page around a widget. */
export interface PageListener {
  /** The language may have changed, or whether the player can reach the widget. */
  changed(): void;
  /** The player has come back, perhaps from playing elsewhere. */
  returned(): void;
  /** The page may be about to close. */
  leaving(): void;
  /** Another tab has written to `localStorage`. */
  storedElsewhere(): void;
  addressChanged(): void;
}

/** An element, and the hosts of the shadow roots that it lies in. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return 'host' in root && root.nodeType === Node.DOCUMENT_FRAGMENT_NODE
    ? [element, ...withHosts((root as ShadowRoot).host)]
    : [element];
}

/** Like `closest`, but also out of other components' shadow roots. */
export const nearest = (element: Element, selector: string): Element | undefined =>
  withHosts(element)
    .map((inner) => inner.closest(selector))
    .find((found) => found !== null);

/** False if the page is hidden, or has made the element inert, by an attribute or behind a dialog of its own. */
export function isWithinReach(element: Element): boolean {
  const page = element.ownerDocument;
  const behindDialog = !!page.querySelector('dialog[open]:modal') && !nearest(element, 'dialog[open]');
  return !page.hidden && !behindDialog && !nearest(element, '[inert]');
}

/** Listens until the signal aborts. */
export function watchPage(host: HTMLElement, window: Window, signal: AbortSignal, listener: PageListener): void {
  const page = host.ownerDocument;
  const attributes = new MutationObserver(listener.changed);
  for (const inner of withHosts(host)) {
    attributes.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang', 'inert', 'open'] });
  }
  signal.addEventListener('abort', () => attributes.disconnect());

  function visibilityChanged(): void {
    listener.changed();
    if (page.hidden) listener.leaving();
    else listener.returned();
  }

  addEventListener(LOCALES_CHANGE, listener.changed, { signal });
  // With no key, all of it has been cleared.
  addEventListener('storage', ({ key }) => (key?.startsWith('forty-thieves') ?? true) && listener.storedElsewhere(), {
    signal,
  });
  page.addEventListener('visibilitychange', visibilityChanged, { signal });
  window.addEventListener('pagehide', listener.leaving, { signal });
  window.addEventListener('hashchange', listener.addressChanged, { signal });
  for (const type of ['focus', 'online']) window.addEventListener(type, listener.returned, { signal });
  window.addEventListener('pageshow', ({ persisted }) => persisted && listener.returned(), { signal });
}
