import type { Words } from 'forty-thieves/controller';
import type { Page, PageContext } from './page.js';
import { fold, list, pane, toggle } from './parts.js';

type Switch = keyof Words['switches'];

/** What few players need is folded away. Any other switch is in sight. */
const FOLDED: Readonly<Record<keyof Words['switchGroups'], readonly Switch[]>> = {
  layout: ['stockLeft', 'pairedFoundations'],
  hints: ['fairHints', 'indicator'],
  access: ['highContrast', 'shortcuts', 'brief'],
};

export function settingsPage({ snapshot, controller }: PageContext): Page {
  const { words, settings, assists } = snapshot;
  const inputs = new Map<Switch, HTMLInputElement>();

  function line(name: Switch): HTMLElement {
    const label = toggle(words.switches[name], settings[name], (on) => controller.changeSettings({ [name]: on }));
    inputs.set(name, label.lastChild as HTMLInputElement);
    return label;
  }

  const folded = Object.values(FOLDED).flat();
  const inSight = (Object.keys(words.switches) as Switch[]).filter((name) => !folded.includes(name));
  const groups = (Object.keys(FOLDED) as (keyof typeof FOLDED)[]).filter((group) => assists || group !== 'hints');
  return {
    title: words.settings,
    body: [
      pane(list(...inSight.map(line))),
      pane(list(...groups.map((group) => fold(words.switchGroups[group], ...FOLDED[group].map(line))))),
    ],
    outlastsGame: true,
    watches: ({ assists }) => [assists],
    update: ({ settings }) => inputs.forEach((input, name) => (input.checked = settings[name])),
  };
}
