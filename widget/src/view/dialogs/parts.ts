// What dialogs are made of.
import { icon, ICONS } from '../../dom/icons.js';
import { button, html, PRIMARY, setText, type Child } from '../../dom/nodes.js';
import type { Page, PageContext } from './page.js';

export const FOCUSED = { 'data-focus': true };

let ids = 0;

export const withDetail = (label: string, detail: string | false): HTMLElement =>
  html('span', {}, label, detail && html('small', {}, detail));

/** One line of a list, which leads somewhere. */
export function item(picture: Child, label: string, detail: string | false, press: () => unknown): HTMLButtonElement {
  const sign = picture && typeof picture === 'string' ? icon(picture) : picture;
  return html('button', { type: 'button', class: 'item', onclick: () => press() }, sign, withDetail(label, detail));
}

export const list = (...items: Child[]): HTMLElement => html('div', 'list', ...items);

/** A page's two panes stand side by side on a phone that lies on its side. */
export const pane = (...children: Child[]): HTMLElement => html('div', 'pane', ...children);

export function fold(heading: Child, ...body: Child[]): HTMLElement {
  const summary = html('summary', 'item', html('span', {}, heading), icon(ICONS.next));
  const ontoggle = (): unknown => details.open && details.scrollIntoView({ block: 'nearest' });
  const details: HTMLDetailsElement = html('details', { ontoggle }, summary, ...body);
  return details;
}

export const iconButton = (path: string, label: string, press: () => unknown): HTMLButtonElement =>
  button(icon(path), press, { part: 'control', 'aria-label': label, title: label });

export function toggle(label: string, checked: boolean, change: (checked: boolean) => void): HTMLLabelElement {
  const input: HTMLInputElement = html('input', { type: 'checkbox', checked, onchange: () => change(input.checked) });
  return html('label', 'item', html('span', {}, label), input);
}

export type Option<T> = readonly [value: T, label: string, detail?: string];

/** Radio buttons in a row, over the detail of the one that is chosen. */
export function segments<T>(
  legend: string,
  options: readonly Option<T>[],
  chosen: T,
  choose: (value: T) => void,
): HTMLElement {
  const name = `choice-${ids++}`;
  const line = html('small', {}, options.find(([value]) => value === chosen)?.[2]);
  const radios = options.map(([value, label, detail = '']) => {
    const onchange = (): void => {
      setText(line, detail);
      choose(value);
    };
    const attributes = {
      type: 'radio',
      name,
      checked: value === chosen,
      'aria-description': detail || undefined,
      onchange,
    };
    return html('label', {}, html('input', attributes), label);
  });
  return html('fieldset', {}, html('legend', {}, legend), html('div', 'segments', ...radios), line);
}

export function select(
  label: string,
  options: readonly string[],
  chosen: number,
  choose: (index: number) => void,
): HTMLElement {
  const field: HTMLSelectElement = html(
    'select',
    { 'aria-label': label, onchange: () => choose(field.selectedIndex) },
    ...options.map((text, index) => html('option', { selected: index === chosen }, text)),
  );
  return html('div', 'select', field, icon(ICONS.next));
}

/** Cancel has the focus, and leads back. */
export function confirmPage(
  { snapshot, back }: PageContext,
  title: string,
  text: string,
  label: string,
  yes: () => void,
): Page {
  const buttons = html('div', 'buttons', button(snapshot.words.cancel, back, FOCUSED), button(label, yes, PRIMARY));
  return { title, body: [html('p', 'lead', text), buttons], look: 'asks' };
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

export const section = (heading: string, ...body: Child[]): HTMLElement =>
  html('section', {}, html('h3', {}, heading), ...body);

export const range = (length: number): number[] => [...Array(length).keys()];
