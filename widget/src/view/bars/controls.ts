import type { Words, Snapshot } from 'forty-thieves/controller';
import { icon, ICONS } from '../../dom/icons.js';
import { button, fill, hasFocus, html, setAttribute, slot } from '../../dom/nodes.js';
import { fitBar, type BarButton } from './fit.js';
import { createMenu } from './menu.js';

interface ControlKind {
  /** The name of its word and of its icon. */
  readonly name: keyof Words & keyof typeof ICONS;
  /** Where the bar is short of room, the lowest go to the menu first. Those with none are always there. */
  readonly priority?: number;
  /** Whether play needs it. A narrow bar has no others. */
  readonly main?: boolean;
}

/** The controls by their part names, in the order that they stand. A new one needs only a line here. */
const CONTROLS = {
  undo: { name: 'undo', priority: 9, main: true },
  redo: { name: 'redo', priority: 7, main: true },
  hint: { name: 'hint', priority: 9, main: true },
  collect: { name: 'collect', priority: 8, main: true },
  'new-game': { name: 'newGame', priority: 6, main: true },
  'see-waste': { name: 'seeWaste' },
  'table-as-text': { name: 'tableAsText' },
  review: { name: 'review', priority: 4 },
  share: { name: 'share' },
  records: { name: 'records', priority: 5 },
  settings: { name: 'settings', priority: 5 },
  help: { name: 'help', priority: 5 },
  sound: { name: 'sound' },
  'full-screen': { name: 'fullScreen', priority: 4 },
} as const satisfies Record<string, ControlKind>;

export type Control = keyof typeof CONTROLS;

export interface Controls {
  readonly element: HTMLElement;
  /** `offered` says whether the page lets the player share. */
  show(snapshot: Snapshot, offered: { readonly share: boolean }): void;
  showFullScreen(on: boolean): void;
  /** Keeps as many buttons in the bar as fit there, whatever the size of `frame`, until the signal aborts. */
  watchSize(frame: HTMLElement, signal: AbortSignal): void;
}

/** A bar of buttons, and a menu for those that few need or that it has no room for. */
export function createControls(press: (control: Control) => void): Controls {
  const menu = createMenu();
  const bar = html('div', 'bar', menu.button);
  const sites = slot('controls');
  const element = html('div', { part: 'controls' }, bar, menu.element, sites);
  const buttons = (Object.keys(CONTROLS) as Control[]).map(controlButton);
  /** What the buttons' sizes depend on, besides the size of the frame. */
  let fitted = '';
  let watched = false;

  function controlButton(control: Control): BarButton & { control: Control } {
    const { priority = 0, main = false }: ControlKind = CONTROLS[control];
    const pressed = (): void => {
      // Safari does not focus a button that is clicked, and a dialog must know where to return to.
      if (!hasFocus(node)) node.focus();
      menu.close();
      press(control);
    };
    const node = button(false, pressed, { part: `control ${control}`, 'data-main': main });
    // A toggle from the start: Orca says "blank" when a button becomes one.
    if (control === 'full-screen') setAttribute(node, 'aria-pressed', 'false');
    return { control, node, priority, main };
  }

  function fit(): void {
    if (!watched || !element.offsetWidth) return;
    menu.close();
    fitBar(bar, buttons, menu);
  }

  return {
    element,
    showFullScreen(on) {
      for (const { control, node } of buttons)
        if (control === 'full-screen') setAttribute(node, 'aria-pressed', `${on}`);
    },
    show({ words, settings, can, assists, undo, paused }, { share }) {
      // The site's own buttons stay usable, since one of them may end the pause.
      if (paused !== bar.inert) bar.inert = menu.element.inert = paused;
      const usable: Partial<Record<Control, boolean>> = can;
      const absent: Partial<Record<Control, boolean>> = {
        undo: !undo,
        redo: !undo,
        hint: !assists,
        review: !assists && !can.review,
        share: !share,
      };
      label(menu.button, words.menu, ICONS.menu);
      const shown = buttons.map(({ control, node }) => {
        const { name } = CONTROLS[control];
        const text = name === 'sound' ? words.sound(settings.sound) : words[name];
        // Not `disabled`: that would drop the focus, and pressing it could no longer say why.
        setAttribute(node, 'aria-disabled', usable[control] === false);
        setAttribute(node, 'hidden', absent[control]);
        label(node, text, ICONS[name === 'sound' && !settings.sound ? 'mute' : name]);
        return absent[control] ? '' : text;
      });
      const wanted = `${shown} ${element.hidden}`;
      if (wanted !== fitted) fit();
      fitted = wanted;
    },
    watchSize(frame, signal) {
      const { defaultView: window, fonts } = frame.ownerDocument;
      if (!window) return;
      const observer = new window.ResizeObserver(() => {
        watched = true;
        fit();
      });
      // The menu's button is always in the bar, and grows with the size of type.
      for (const sized of [frame, menu.button]) observer.observe(sized);
      observer.observe(sites);
      signal.addEventListener('abort', () => observer.disconnect());
      fonts?.addEventListener('loadingdone', fit, { signal });
    },
  };
}

function label(node: HTMLElement, text: string, picture: string): void {
  if (node.title === text) return;
  node.title = text;
  fill(node, icon(picture), html('span', {}, text));
}
