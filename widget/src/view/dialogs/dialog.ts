import { icon, ICONS } from '../../dom/icons.js';
import { button, fill, hasFocus, html, px, setAttribute, setStyle } from '../../dom/nodes.js';
import type { Page } from './parts.js';

export interface DialogOwner {
  /** The widget's frame, over which the dialog is placed. */
  readonly frame: HTMLElement;
  /** It has opened, changed its page, or closed. */
  toggled(): void;
  /** What had the focus before the dialog can no longer take it back. */
  refocus(): void;
}

export interface ShowOptions {
  readonly closeLabel: string;
  /** A dialog that is not modal leaves the focus where it is. */
  readonly modal: boolean;
}

/** A live region is heard only once the screen reader has found it. */
const ECHO_MS = 300;
const MARGIN = 6;
/** A dialog may be this tall over a widget that is less. */
const USUAL_HEIGHT = 720;
/** A click this soon and this near the one before is the second half of a double tap. */
const DOUBLE_TAP = { ms: 400, px: 16 };

/** The widget's one native dialog. A page that is shown while it is open takes the place of the one before. */
export class Dialog {
  readonly element: HTMLDialogElement;
  readonly #owner: DialogOwner;
  #heldFocus = false;
  #echoTimer: ReturnType<typeof setTimeout> | undefined;
  #lastClick: MouseEvent | undefined;
  /** The click that brought the present page. */
  #openedBy: MouseEvent | undefined;

  constructor(owner: DialogOwner) {
    // The page's forms and shortcuts have no business with what is typed here.
    const keepIn = (event: Event): void => event.stopPropagation();
    this.#owner = owner;
    this.element = html('dialog', {
      part: 'dialog',
      'aria-labelledby': 'heading',
      oninput: keepIn,
      onkeydown: keepIn,
      onclose: () => this.#closed(),
      oncancel: (event: Event) => {
        // A file picker that is cancelled says so with the same event.
        if (event.target !== this.element) return;
        event.preventDefault();
        this.close();
      },
    });
    owner.frame.addEventListener('click', (event) => this.#screenClick(event), { capture: true });
  }

  show({ title, body }: Page, { closeLabel, modal }: ShowOptions): void {
    const { element } = this;
    // A dialog cannot become modal while it is open.
    if (element.open && modal !== element.matches(':modal')) element.close();
    this.#openedBy = this.#lastClick;
    const heading = html('h2', { id: 'heading' }, title);
    const closer = button(icon(ICONS.cross), () => this.close(), { part: 'control', 'aria-label': closeLabel });
    const echo = html('div', { class: 'unseen', 'aria-live': 'polite' });
    fill(element, html('div', 'head', heading, closer), html('div', 'body', ...body), echo);
    const lead = element.querySelector<HTMLElement>('.lead');
    if (lead) lead.id = 'lead';
    setAttribute(element, 'aria-describedby', !!lead && 'lead');
    if (modal && !element.open) element.showModal();
    else element.open = true;
    this.place();
    element.scrollTop = 0;
    if (modal) (element.querySelector<HTMLElement>('[data-focus], [type=checkbox]') ?? closer).focus();
    // Orca often says nothing when the focus leaves a page that has just gone inert, so the dialog speaks for itself.
    clearTimeout(this.#echoTimer);
    if (modal) this.#echoTimer = setTimeout(() => fill(echo, `${title}\n${lead?.innerText ?? ''}`), ECHO_MS);
    this.#owner.toggled();
  }

  /**
   * Over the part of the widget that is in sight, since the middle of a tall iframe may be far from it. Its top then
   * stays where it is, so that nothing moves from under the pointer when the page grows.
   */
  place(): void {
    const { element } = this;
    element.style.cssText = '';
    if (!element.matches(':modal')) return;
    const { clientWidth } = element.ownerDocument.documentElement;
    const windowHeight = element.ownerDocument.defaultView?.innerHeight ?? 0;
    const frame = this.#owner.frame.getBoundingClientRect();
    const tallest = Math.min(windowHeight - 2 * MARGIN, Math.max(frame.height - 2 * MARGIN, USUAL_HEIGHT));
    const start = (from: number, to: number, size: number, room: number): number =>
      Math.max(MARGIN, Math.min((Math.max(from, 0) + Math.min(to, room) - size) / 2, room - size - MARGIN));
    const top = start(frame.top, frame.bottom, Math.min(element.offsetHeight, tallest), windowHeight);
    setStyle(element, {
      inset: `${px(top)} auto auto ${px(start(frame.left, frame.right, element.offsetWidth, clientWidth))}`,
      margin: 0,
      'max-height': `min(${px(tallest)}, 100% - ${px(top + MARGIN)})`,
    });
  }

  close(): void {
    if (!this.element.open) return;
    this.#heldFocus = hasFocus(this.element);
    this.element.close();
    this.#closed();
  }

  #closed(): void {
    const { element } = this;
    if (element.open || !element.firstChild) return;
    clearTimeout(this.#echoTimer);
    fill(element);
    if (this.#heldFocus && !(element.getRootNode() as ShadowRoot).activeElement) this.#owner.refocus();
    this.#owner.toggled();
  }

  /** The second half of a double tap would press whatever the new page has put under the finger. */
  #screenClick(click: MouseEvent): void {
    const first = this.#openedBy;
    const isEcho =
      first?.detail &&
      click.detail &&
      this.element.contains(click.target as Node) &&
      click.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < DOUBLE_TAP.px;
    this.#lastClick = click;
    this.#openedBy = undefined;
    if (!isEcho) return;
    click.preventDefault();
    click.stopPropagation();
  }
}
