import { en } from './en.js';
import { registeredLocales } from './registry.js';
import type { Words } from './words.js';

/** The nearest `lang`, also from inside another component's shadow root. */
function nearestLanguage(element: Element | undefined): string {
  if (!element) return '';
  return element.closest('[lang]')?.getAttribute('lang') ?? nearestLanguage((element.getRootNode() as ShadowRoot).host);
}

/** The words for an element, and the language that they are in: English, if the page's own is not registered. */
export function wordsFor(element: Element): [words: Words, language: string] {
  const locales = registeredLocales();
  const subtags = nearestLanguage(element).trim().toLowerCase().split(/[-_]/);
  const wanted = subtags.map((_, index) => subtags.slice(0, index + 1).join('-'));
  const known = ['en', ...wanted.filter((tag) => locales.has(tag))];
  return [Object.assign({}, en, ...known.map((tag) => locales.get(tag))), known.at(-1)!];
}
