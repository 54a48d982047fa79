import type { Context } from '../../context.js';
import { html } from '../../dom/nodes.js';
import type { Words } from '../../locales/words.js';
import type { Settings } from '../../storage/settings.js';
import { checkbox, type Page } from './dialog.js';

export function settingsPage({ words, settings }: Context, change: (change: Partial<Settings>) => void): Page {
  const switches = (Object.keys(words.switches) as (keyof Words['switches'])[]).map((name) =>
    checkbox(words.switches[name], settings[name], (on) => change({ [name]: on })),
  );
  return [words.settings, html('div', {}, ...switches)];
}
