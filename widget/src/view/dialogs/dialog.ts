import type { Words } from 'forty-thieves/controller';
import { icon, ICONS } from '../../dom/icons.js';
import { button, fill, hasFocus, html, px, setStyle, type Child } from '../../dom/nodes.js';
import { FINDING_MS } from '../../output/announcer.js';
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
  readonly words: Words;
  /** A dialog that is not modal leaves the focus where it is. */
  readonly modal: boolean;
}

/** The echo is then taken away, or a player who reads down the dialog would meet its words a second time. */
const ECHO_LASTS_MS = 1500;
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

  show({ title, body, spoken }: Page, { words, modal }: ShowOptions): void {
    const { element } = this;
    // A dialog cannot become modal while it is open.
    if (element.open && modal !== element.matches(':modal')) element.close();
    this.#openedBy = this.#lastClick;
    const heading = html('h2', { id: 'heading' }, title);
    const closer = button(icon(ICONS.cross), () => this.close(), { part: 'control', 'aria-label': words.close });
    const echo = html('div', { class: 'unseen', 'aria-live': 'polite' });
    // Reading a line gives the focus to the nearest element around it that can take it. If that is the dialog, Orca
    // reads out the whole of it.
    const region = (name: string, ...children: Child[]): HTMLElement =>
      html('div', { class: name, tabindex: -1 }, ...children);
    fill(element, region('head', heading, closer), region('body', ...body), echo);
    if (modal && !element.open) element.showModal();
    else element.open = true;
    this.place();
    element.scrollTop = 0;
    clearTimeout(this.#echoTimer);
    if (modal) {
      const chosen = element.querySelector<HTMLElement>('[data-focus]');
      (chosen ?? element.querySelector<HTMLElement>('[type=checkbox]') ?? closer).focus();
      this.#echo(echo, () => [
        title,
        spoken ?? element.querySelector<HTMLElement>('.lead')?.innerText,
        chosen?.matches('button:focus') && words.enterPresses(chosen.innerText),
      ]);
    }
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

  /**
   * Orca often misses a dialog's name, its description or even its focus, so the dialog speaks for itself. It has no
   * description, which would be heard as well.
   */
  #echo(region: HTMLElement, lines: () => (string | false | undefined)[]): void {
    this.#echoTimer = setTimeout(() => {
      fill(region, lines().filter(Boolean).join('\n'));
      this.#echoTimer = setTimeout(() => fill(region), ECHO_LASTS_MS);
    }, FINDING_MS);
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
