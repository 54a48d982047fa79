import type { Settings, Snapshot } from 'forty-thieves/controller';
import { html } from '../../dom/nodes.js';
import { checkbox, page, type Page } from './parts.js';

const ASSISTS: readonly string[] = ['indicator', 'fairHints'];

export function settingsPage(
  { words, settings, assists }: Snapshot,
  change: (change: Partial<Settings>) => void,
): Page {
  const names = Object.keys(words.switches) as (keyof typeof words.switches)[];
  const switches = names
    .filter((name) => assists || !ASSISTS.includes(name))
    .map((name) => checkbox(words.switches[name], settings[name], (on) => change({ [name]: on })));
  return page(words.settings, html('div', {}, ...switches));
}
