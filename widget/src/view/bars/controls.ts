import { decide, type Game } from 'forty-thieves';
import type { Context } from '../../context.js';
import { button, fill, hasFocus, html, setAttribute } from '../../dom/nodes.js';
import { icon, ICONS } from '../../dom/icons.js';

const MAIN = ['undo', 'redo', 'hint', 'collect', 'newGame'] as const;
const OTHERS = ['seeWaste', 'tableAsText', 'records', 'settings', 'help', 'sound', 'fullScreen'] as const;

export type Control = (typeof MAIN | typeof OTHERS)[number];

export interface Controls {
  readonly element: HTMLElement;
  show(game: Game | undefined): void;
  showFullScreen(on: boolean): void;
}

export function createControls(context: Context, press: (control: Control) => void): Controls {
  const buttons = new Map<Control, HTMLElement>();
  const group = (controls: readonly Control[], name: string): HTMLElement =>
    html(
      'div',
      name,
      ...controls.map((control) => {
        // Safari does not focus a button that is clicked, and a dialog must know where to return to.
        const node = button(false, () => (hasFocus(node) || node.focus(), press(control)), {
          part: `control ${kebab(control)}`,
        });
        buttons.set(control, node);
        return node;
      }),
    );

  return {
    element: html('div', { part: 'controls' }, group(MAIN, 'main'), group(OTHERS, 'others')),
    showFullScreen: (on) => setAttribute(buttons.get('fullScreen')!, 'aria-pressed', on),
    show(game) {
      const { words, settings } = context;
      const idle: Partial<Record<Control, boolean>> = {
        undo: !game?.canUndo,
        redo: !game?.canRedo,
        hint: game?.state.status !== 'playing',
        collect: !game || !decide(game.state, { type: 'collect' }).ok,
      };
      for (const [control, node] of buttons) {
        const label = control === 'sound' ? words.sound(settings.sound) : words[control];
        // Not `disabled`: that would drop the focus, and pressing it could no longer say why.
        setAttribute(node, 'aria-disabled', idle[control]);
        if (node.title === label) continue;
        node.title = label;
        fill(node, icon(ICONS[control === 'sound' && !settings.sound ? 'mute' : control]), html('span', {}, label));
      }
    },
  };
}

const kebab = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
