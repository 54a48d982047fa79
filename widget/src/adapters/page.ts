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

/** An element and all that it is shown inside, through slots and out of shadow roots. */
function withContainers(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return parent ? [element, ...withContainers(parent)] : [element];
}

/** False if the page is hidden, or the element is folded away or inert, by an attribute or behind a dialog. */
export function isWithinReach(element: Element): boolean {
  const page = element.ownerDocument;
  const isInside = (selector: string): boolean => withContainers(element).some((each) => each.matches(selector));
  const behindDialog = !!page.querySelector('dialog[open]:modal') && !isInside('dialog[open]');
  return !page.hidden && !behindDialog && !isInside('[inert], details:not([open])');
}

/** Whether styles let it be seen. Asking has the browser work them out at once. */
export const isShown = (element: Element): boolean =>
  element.checkVisibility?.({ visibilityProperty: true }) ?? element.getClientRects().length > 0;

/** Listens until the signal aborts. */
export function watchPage(host: HTMLElement, window: Window, signal: AbortSignal, listener: PageListener): void {
  const page = host.ownerDocument;
  const attributes = new MutationObserver(listener.changed);
  // A dialog that is removed while it is open sends no event.
  const removals = new MutationObserver((records) => {
    const removed = records.flatMap(({ removedNodes }) => [...removedNodes] as Partial<Element>[]);
    if (removed.some((node) => node.matches?.('dialog[open]') || node.querySelector?.('dialog[open]')))
      listener.changed();
  });
  for (const root of new Set(withContainers(host).map((each) => each.getRootNode()))) {
    attributes.observe(root, { subtree: true, attributeFilter: ['lang', 'inert', 'open', 'hidden'] });
    removals.observe(root, { subtree: true, childList: true });
  }
  signal.addEventListener('abort', () => [attributes, removals].forEach((observer) => observer.disconnect()));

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
