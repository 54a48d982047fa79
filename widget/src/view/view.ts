import type { Context } from '../context.js';
import { createDialog, type Dialog } from './dialogs/dialog.js';
import { fill, hasFocus, html, setParts } from '../dom/nodes.js';
import { createVoice, type Voice } from '../speech/voice.js';
import { createControls, type Control, type Controls } from './bars/controls.js';
import { createStatus, type Status } from './bars/status.js';
import { createTable, type Table } from './table/table.js';

/** All that the player sees and hears, put together. It knows nothing of the game. */
export interface View {
  readonly element: HTMLElement;
  readonly table: Table;
  readonly status: Status;
  readonly controls: Controls;
  readonly voice: Voice;
  readonly dialog: Dialog;
  /** Whether a panel lies on the table. */
  readonly covered: boolean;
  /** Lays a panel on the table, or takes it off. */
  cover(panel?: HTMLElement): void;
  dress(theme: string, language: string, withControls: boolean): void;
}

export function createView(context: Context, press: (control: Control) => void, dialogToggled: () => void): View {
  const table = createTable(context);
  const refocus = (): void => table.focus();
  const status = createStatus(context);
  const controls = createControls(context, press);
  const voice = createVoice(context, refocus);
  const dialog = createDialog(context, toggled, refocus);
  const cover = html('div', 'cover');
  const layout = html('div', 'layout', status.element, cover, table.element, voice.element, controls.element);
  // Until it is dressed it only keeps its place, so that a page that is loading neither jumps nor lays it out twice.
  const frame = html('div', 'frame');

  function toggled(): void {
    if (dialog.element.open && hasFocus(dialog.element)) voice.hush();
    dialogToggled();
  }

  return {
    element: html('div', 'box', frame),
    table,
    status,
    controls,
    voice,
    dialog,
    get covered() {
      return !!cover.firstChild;
    },
    cover(panel) {
      if (hasFocus(cover)) refocus();
      fill(cover, panel);
    },
    dress(theme, language, withControls) {
      const { fourColour, highContrast } = context.settings;
      setParts(frame, 'frame', highContrast ? 'high-contrast' : theme, fourColour && 'four-colour');
      frame.lang = language;
      if (!frame.firstChild) fill(frame, layout, dialog.element);
      controls.element.hidden = !withControls;
      table.arrange();
    },
  };
}
