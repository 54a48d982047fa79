/** Returns the switch. Where the browser refuses (an iPhone, an iframe without leave), `box` fills the window instead. */
export function fullScreenSwitch(box: HTMLElement, changed: (on: boolean) => void): () => void {
  const real = (): boolean => (box.getRootNode() as ShadowRoot).fullscreenElement === box;
  const filling = (): boolean => box.classList.contains('filling');

  function fillWindow(): void {
    const on = box.classList.toggle('filling');
    // The top layer frees it from a transformed ancestor, where the browser has popovers.
    box.popover = on ? 'manual' : null;
    if (on) box.showPopover?.();
    changed(on);
  }

  box.addEventListener('fullscreenchange', () => changed(real()));
  box.addEventListener('keydown', (event) => {
    if (event.defaultPrevented || !(filling() || real())) return;
    if (event.key === 'Tab') wrapFocus(box, event);
    if (event.key !== 'Escape' || !filling()) return;
    event.stopPropagation();
    fillWindow();
  });
  return () => {
    const page = box.ownerDocument;
    if (real()) void page.exitFullscreen();
    else if (page.fullscreenEnabled && !filling()) box.requestFullscreen().catch(fillWindow);
    else fillWindow();
  };
}

const FOCUSABLE = 'a[href], button, input, select, textarea, iframe, summary, [tabindex]';

/** What Tab stops at under an element, in order, with the site's own content at its slots. */
function stopsIn(parent: Element): HTMLElement[] {
  const children = parent.localName === 'slot' ? (parent as HTMLSlotElement).assignedElements() : parent.children;
  return ([...children] as HTMLElement[]).flatMap((child) => {
    if (child.inert) return [];
    const isStop = child.matches(FOCUSABLE) && child.tabIndex >= 0 && child.offsetWidth && !child.matches(':disabled');
    return [...(isStop ? [child] : []), ...stopsIn(child)];
  });
}

/** The page is hidden behind the game, so Tab goes round inside the game. */
function wrapFocus(box: HTMLElement, event: KeyboardEvent): void {
  const stops = stopsIn(box);
  const [next, last] = event.shiftKey ? [stops.at(-1), stops[0]] : [stops[0], stops.at(-1)];
  const target = event.target as Node;
  // The sign of a pause holds the focus without being a stop.
  const isBeforeStops =
    event.shiftKey && !stops.includes(target as HTMLElement) && !!box.querySelector('.paused:focus');
  if (last && target !== last && !isBeforeStops) return;
  event.preventDefault();
  next?.focus();
}
