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
  box.addEventListener(
    'keydown',
    ({ key, defaultPrevented }) => key === 'Escape' && !defaultPrevented && filling() && fillWindow(),
  );
  return () => {
    const page = box.ownerDocument;
    if (real()) void page.exitFullscreen();
    else if (page.fullscreenEnabled && !filling()) box.requestFullscreen().catch(fillWindow);
    else fillWindow();
  };
}
