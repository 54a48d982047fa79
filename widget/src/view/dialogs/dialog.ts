import { button, fill, hasFocus, html, PRIMARY, setAttribute, type Child } from '../../dom/nodes.js';
import type { Context } from '../../context.js';
import { icon, ICONS } from '../../dom/icons.js';
import type { Words } from '../../locales/words.js';

/** What a dialog holds. An element with the class `lead` describes it, and one with `data-focus` gets the focus (`autofocus` would log a warning in an iframe). */
export type Page = readonly [title: string, ...body: Child[]];

/** A `menu` outlasts a move by the page's script, and the others do not. An `aside` leaves the focus where it is. */
export type DialogKind = 'menu' | 'position' | 'aside';

/** The widget's one native dialog. A page that is shown while it is open takes the place of the one before. */
export interface Dialog {
  readonly element: HTMLDialogElement;
  show(page: Page, kind?: DialogKind): void;
  /** Closes a dialog that is about the position, which is no longer true. */
  positionChanged(): void;
  close(): void;
}

/** A live region is heard only once the screen reader has found it. */
const ECHO_MS = 300;

/** `refocus` is called if what had the focus before the dialog can no longer take it back. */
export function createDialog(context: Context, toggled: () => void, refocus: () => void): Dialog {
  // The page's forms and shortcuts have no business with what is typed here.
  const keepIn = (event: Event): void => event.stopPropagation();
  const element = html('dialog', {
    part: 'dialog',
    'aria-labelledby': 'heading',
    oninput: keepIn,
    onkeydown: keepIn,
    onclose: closed,
    oncancel(event: Event) {
      event.preventDefault();
      close();
    },
  });
  let shown: DialogKind = 'menu';
  let heldFocus = false;
  let echoTimer: ReturnType<typeof setTimeout> | undefined;

  function closed(): void {
    if (element.open || !element.firstChild) return;
    clearTimeout(echoTimer);
    fill(element);
    if (heldFocus && !(element.getRootNode() as ShadowRoot).activeElement) refocus();
    toggled();
  }

  function close(): void {
    if (!element.open) return;
    heldFocus = hasFocus(element);
    element.close();
    closed();
  }

  return {
    element,
    positionChanged: () => shown !== 'menu' && close(),
    show([title, ...body], kind = 'menu') {
      const modal = kind !== 'aside';
      // A dialog cannot become modal while it is open.
      if (shown === 'aside') element.close();
      shown = kind;
      const heading = html('h2', { id: 'heading' }, title);
      const closer = button(icon(ICONS.cross), close, { part: 'control', 'aria-label': context.words.close });
      const echo = html('div', { class: 'unseen', 'aria-live': 'polite' });
      fill(element, html('div', 'head', heading, closer), html('div', 'body', ...body), echo);
      const lead = element.querySelector<HTMLElement>('.lead');
      if (lead) lead.id = 'lead';
      setAttribute(element, 'aria-describedby', !!lead && 'lead');
      if (modal && !element.open) element.showModal();
      else element.open = true;
      if (modal) (element.querySelector<HTMLElement>('[data-focus], [type=checkbox]') ?? closer).focus();
      // Orca often says nothing when the focus leaves a page that has just gone inert, so the dialog speaks for itself.
      clearTimeout(echoTimer);
      if (modal) echoTimer = setTimeout(() => fill(echo, `${title}\n${lead?.innerText ?? ''}`), ECHO_MS);
      element.scrollTop = 0;
      toggled();
    },
    close,
  };
}

export function confirmPage(
  words: Words,
  title: string,
  text: string,
  label: string,
  yes: () => void,
  no: () => void,
): Page {
  return [
    title,
    html('p', 'lead', text),
    html('div', 'row', button(label, yes, PRIMARY), button(words.cancel, no, { 'data-focus': true })),
  ];
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): HTMLElement {
  const input: HTMLInputElement = html('input', { type: 'checkbox', checked, onchange: () => change(input.checked) });
  return html('label', 'choice', input, label);
}

/** Labelled values. */
export function facts(className: string, pairs: readonly (readonly [label: string, ...value: Child[]])[]): HTMLElement {
  return html(
    'dl',
    className,
    ...pairs.map(([label, ...value]) => html('div', {}, html('dt', {}, label), html('dd', {}, ...value))),
  );
}

export const bullets = (lines: readonly string[]): HTMLElement =>
  html('ul', {}, ...lines.map((line) => html('li', {}, line)));
