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

/** The page is hidden behind the game, so Tab goes round inside the game. */
function wrapFocus(box: HTMLElement, event: KeyboardEvent): void {
  const stops = [...box.querySelectorAll<HTMLElement>('button, input, summary, [tabindex]')].filter(
    (stop) => stop.tabIndex >= 0 && stop.offsetWidth && !stop.closest('[inert]'),
  );
  const onward = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  if (stops.some((stop) => (event.target as Node).compareDocumentPosition(stop) & onward)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
}
