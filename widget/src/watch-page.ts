import { SHARED_CHANGE } from './locales/registry.js';

/** Until the signal aborts, calls `refresh` when language or settings may have changed, and `pause` when the page hides or shows. */
export function watchPage(host: HTMLElement, signal: AbortSignal, refresh: () => void, pause: () => void): void {
  const page = host.ownerDocument;
  const languages = new MutationObserver(refresh);
  for (let inner: Node | undefined = host; inner; inner = (inner.getRootNode() as ShadowRoot).host) {
    languages.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  signal.addEventListener('abort', () => languages.disconnect());
  addEventListener(SHARED_CHANGE, refresh, { signal });
  addEventListener('storage', ({ key }) => key?.includes(':settings') && refresh(), { signal });
  page.addEventListener('visibilitychange', pause, { signal });
  page.defaultView?.addEventListener('pagehide', pause, { signal });
}
