export interface FullScreen {
  toggle(): Promise<void>;
}

/** Where the browser refuses (an iPhone, an iframe without leave), `box` fills the window instead. */
export function createFullScreen(box: HTMLElement, changed: (on: boolean) => void): FullScreen {
  const real = (): boolean => (box.getRootNode() as ShadowRoot).fullscreenElement === box;
  const isOn = (): boolean => real() || box.classList.contains('filling');
  box.addEventListener('fullscreenchange', () => changed(isOn()));
  return {
    async toggle() {
      const page = box.ownerDocument;
      const fillWindow = (): void => void box.classList.toggle('filling');
      if (real()) await page.exitFullscreen();
      else if (page.fullscreenEnabled && !isOn()) await box.requestFullscreen().catch(fillWindow);
      else fillWindow();
      changed(isOn());
    },
  };
}
