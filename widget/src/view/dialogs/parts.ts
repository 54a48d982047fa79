// What dialogs are made of.
import type { Words } from 'forty-thieves/controller';
import { button, html, PRIMARY, type Child } from '../../dom/nodes.js';

/**
 * What a dialog holds. An element with the class `lead` is spoken when it opens, and one with `data-focus` gets the
 * focus (`autofocus` would log a warning in an iframe).
 */
export interface Page {
  readonly title: string;
  readonly body: readonly Child[];
  /** What is spoken in place of a `lead`. */
  readonly spoken?: string;
}

export const page = (title: string, ...body: Child[]): Page => ({ title, body });

interface Confirmation {
  readonly title: string;
  readonly text: string;
  readonly label: string;
  yes(): void;
  no(): void;
}

export function confirmPage(words: Words, { title, text, label, yes, no }: Confirmation): Page {
  return page(
    title,
    html('p', 'lead', text),
    html('div', 'row', button(label, yes, PRIMARY), button(words.cancel, no, { 'data-focus': true })),
  );
}

export function checkbox(label: string, checked: boolean, change: (checked: boolean) => void): HTMLElement {
  const input: HTMLInputElement = html('input', { type: 'checkbox', checked, onchange: () => change(input.checked) });
  return html('label', 'choice', input, label);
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
