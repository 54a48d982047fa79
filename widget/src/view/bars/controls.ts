import type { AllWords, Snapshot } from 'forty-thieves/controller';
import { icon, ICONS } from '../../dom/icons.js';
import { button, fill, hasFocus, html, setAttribute } from '../../dom/nodes.js';

/** Each control by its part name, with the name of its word and its icon. */
const MAIN = { undo: 'undo', redo: 'redo', hint: 'hint', collect: 'collect', 'new-game': 'newGame' } as const;
const OTHERS = {
  'see-waste': 'seeWaste',
  'table-as-text': 'tableAsText',
  share: 'share',
  records: 'records',
  settings: 'settings',
  help: 'help',
  sound: 'sound',
  'full-screen': 'fullScreen',
} as const;
const NAMES = { ...MAIN, ...OTHERS } satisfies Record<string, keyof AllWords>;

export type Control = keyof typeof NAMES;

export interface Controls {
  readonly element: HTMLElement;
  /** `offered` says whether the page lets the player share. */
  show(snapshot: Snapshot, offered: { readonly share: boolean }): void;
  showFullScreen(on: boolean): void;
}

export function createControls(press: (control: Control) => void): Controls {
  const buttons = new Map<Control, HTMLElement>();

  function controlButton(control: Control): HTMLElement {
    // Safari does not focus a button that is clicked, and a dialog must know where to return to.
    const pressed = (): void => {
      if (!hasFocus(node)) node.focus();
      press(control);
    };
    const node = button(false, pressed, { part: `control ${control}` });
    buttons.set(control, node);
    return node;
  }

  const group = (name: string, controls: object): HTMLElement =>
    html('div', name, ...(Object.keys(controls) as Control[]).map(controlButton));

  return {
    element: html('div', { part: 'controls' }, group('main', MAIN), group('others', OTHERS)),
    showFullScreen(on) {
      const node = buttons.get('full-screen');
      if (node) setAttribute(node, 'aria-pressed', on);
    },
    show({ words, settings, can, assists }, { share }) {
      const usable: Partial<Record<Control, boolean>> = can;
      const absent: Partial<Record<Control, boolean>> = { hint: !assists, share: !share };
      for (const [control, node] of buttons) {
        const name = NAMES[control];
        const label = name === 'sound' ? words.sound(settings.sound) : words[name];
        // Not `disabled`: that would drop the focus, and pressing it could no longer say why.
        setAttribute(node, 'aria-disabled', usable[control] === false);
        setAttribute(node, 'hidden', absent[control]);
        if (node.title === label) continue;
        node.title = label;
        fill(node, icon(ICONS[name === 'sound' && !settings.sound ? 'mute' : name]), html('span', {}, label));
      }
    },
  };
}
