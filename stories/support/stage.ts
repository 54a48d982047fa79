import type { ArgTypes } from '@storybook/html-vite';
import { createController, DEFAULT_SETTINGS, english, type Snapshot } from 'forty-thieves/controller';
import type { Context } from '../../widget/src/view/common/context.js';
import { html, setParts, setStyle } from '../../widget/src/dom/nodes.js';
import { adoptStyles } from '../../widget/src/view/styles/sheet.js';

export interface Looks {
  theme: string;
  fourColour: boolean;
}

export const LOOKS: Looks = { theme: 'light', fourColour: false };

export const LOOK_CONTROLS: Partial<ArgTypes<Looks>> = {
  theme: { control: 'inline-radio', options: ['light', 'dark', 'high-contrast'] },
  fourColour: { name: 'four-colour deck' },
};

export const context: Context = { words: english, settings: DEFAULT_SETTINGS };

/** A real snapshot of a game under way, with whatever a story would have otherwise. */
export async function snapshotWith(changes: Partial<Snapshot> = {}): Promise<Snapshot> {
  const controller = createController({ deal: 24 });
  await controller.ready;
  controller.send({ type: 'draw' });
  controller.close();
  return { ...controller.snapshot, ...changes };
}

/** A piece of felt with the widget's own styles, for one part to stand on. */
export function stage(
  { theme, fourColour }: Looks,
  width: number,
  height: number | 'auto',
  part: HTMLElement,
): HTMLElement {
  const frame = html('div', {}, part);
  setParts(frame, 'frame', theme, fourColour && 'four-colour');
  setStyle(frame, height === 'auto' ? { height, 'container-type': 'normal' } : { height: `${height}px` });
  const host = html('div');
  setStyle(host, { 'max-width': `${width}px` });
  const root = host.attachShadow({ mode: 'open' });
  adoptStyles(root);
  root.append(html('div', 'box', frame));
  return host;
}
