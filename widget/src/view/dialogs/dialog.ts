import type { Words } from 'forty-thieves/controller';
import { ICONS } from '../../dom/icons.js';
import { fill, hasFocus, html, isFromSlot, type Child } from '../../dom/nodes.js';
import { FINDING_MS } from '../../output/announcer.js';
import type { Page } from './page.js';
import { iconButton } from './parts.js';
import { place } from './place.js';

export interface DialogOwner {
  /** The widget's frame, over which the dialog is placed. */
  readonly frame: HTMLElement;
  /** It has opened, changed its page, or closed. */
  toggled(): void;
  /** The player has closed it, by its button or by Escape. */
  dismissed(): void;
  /** What had the focus before the dialog can no longer take it back. */
  refocus(): void;
}

export interface ShowOptions {
  readonly words: Words;
  /** A dialog that is not modal leaves the focus where it is. */
  readonly modal: boolean;
  /** Leads to the page before, if there is one. */
  readonly back?: () => void;
  /** The control that gets the focus, in place of the page's own choice. */
  readonly focusAt?: number;
  /** It is the same page with newer contents, and says nothing. */
  readonly quiet?: boolean;
}

/** The echo is then taken away, or a player who reads down the dialog would meet its words a second time. */
const ECHO_LASTS_MS = 1500;
/** A click this soon and this near the one before is the second half of a double tap. */
const DOUBLE_TAP = { ms: 400, px: 16 };

function nameFocus(words: Words, control: HTMLElement): string {
  const label = control.getAttribute('aria-label') ?? (control.closest('label') ?? control).innerText.split('\n')[0];
  return control.matches('button, summary') ? words.enterPresses(label) : words.asSentence(label);
}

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
    const keepIn = (event: Event): unknown => isFromSlot(event, this.element) || event.stopPropagation();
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
        this.#dismiss();
      },
    });
    owner.frame.addEventListener('click', (event) => this.#screenClick(event), { capture: true });
  }

  /** Which of its controls has the focus, by their order. */
  get focusAt(): number {
    return this.#controls().findIndex(hasFocus);
  }

  show({ title, body, spoken, look }: Page, { words, modal, back, focusAt = -1, quiet }: ShowOptions): void {
    const { element } = this;
    const scrolled = quiet ? element.scrollTop : 0;
    this.#openedBy = this.#lastClick;
    const closer = iconButton(ICONS.cross, words.close, () => this.#dismiss());
    // Reading a line gives the focus to the nearest element around it that can take it. If that is the dialog, Orca
    // reads out the whole of it.
    const region = (name: string, ...children: Child[]): HTMLElement =>
      html('div', { class: name, tabindex: -1 }, ...children);
    const echo = html('div', { class: 'unseen', 'aria-live': 'polite' });
    fill(
      element,
      region(
        'head',
        back && iconButton(ICONS.previous, words.back, back),
        html('h2', { id: 'heading' }, title),
        closer,
      ),
      region(`body ${look ?? ''}`, ...body),
      echo,
    );
    if (modal && !element.open) element.showModal();
    else element.open = true;
    this.place();
    element.scrollTop = scrolled;
    clearTimeout(this.#echoTimer);
    const focused =
      this.#controls()[focusAt] ?? (modal && (element.querySelector<HTMLElement>('[data-focus]') ?? closer));
    if (focused) focused.focus({ preventScroll: quiet });
    if (focused && !quiet) {
      this.#echo(echo, () => [
        title,
        spoken ?? element.querySelector<HTMLElement>('.lead')?.innerText,
        // A player who has moved on has been told where to.
        hasFocus(focused) && nameFocus(words, focused),
      ]);
    }
    this.#owner.toggled();
  }

  place(): void {
    place(this.element, this.#owner.frame);
  }

  close(): void {
    if (!this.element.open) return;
    this.#heldFocus = hasFocus(this.element);
    this.element.close();
    this.#closed();
  }

  #dismiss(): void {
    this.close();
    this.#owner.dismissed();
  }

  #controls(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>('button, input, select, summary, textarea')];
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
