import type { FortyThievesElement } from 'forty-thieves/widget';
import 'forty-thieves/widget';
import { action } from 'storybook/actions';
import '../../widget/src/locales/ar.js';
import '../../widget/src/locales/de.js';
import '../../widget/src/locales/es.js';
import '../../widget/src/locales/fr.js';
import '../../widget/src/locales/ja.js';
import '../../widget/src/locales/pt.js';
import '../../widget/src/locales/zh.js';

export type Attributes = Partial<Record<string, string>>;

const EVENTS = [
  'gamestart',
  'gamefirstmove',
  'gamechange',
  'gamerefusal',
  'gamehint',
  'gamewin',
  'gameend',
  'gameshare',
  'gameerror',
] as const;

/** The element, with its events in the Actions panel. Names that begin with `--` are custom properties. */
export function widget(attributes: Attributes): FortyThievesElement {
  const element = document.createElement('forty-thieves');
  for (const [name, value] of Object.entries({ 'storage-key': 'off', ...attributes })) {
    if (name.startsWith('--')) element.style.setProperty(name, value);
    else if (value) element.setAttribute(name, value);
  }
  for (const type of EVENTS) element.addEventListener(type, ({ detail }) => action(type)(detail));
  return element;
}

export function box(style: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement('div');
  element.style.cssText = style;
  element.append(...children);
  return element;
}
