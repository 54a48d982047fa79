import type { SomeWords } from 'forty-thieves/controller';
import { registeredLocales } from '../locales/registry.js';
import { nearest } from './page.js';

export interface Language {
  /** The tag that the words are in: English, if the page's own is not registered. */
  readonly tag: string;
  /** From the most general to the most special. */
  readonly catalogues: readonly SomeWords[];
}

/** The nearest `lang`, whether or not there are words for it. */
export function localeOf(element: Element): string {
  return nearest(element, '[lang]')?.getAttribute('lang')?.trim().replaceAll('_', '-') || 'en';
}

/** The language of an element, by the nearest `lang`. If nothing has changed, it is `before` itself. */
export function languageOf(element: Element, before?: Language): Language {
  const locales = registeredLocales();
  const subtags = localeOf(element).toLowerCase().split('-');
  const wanted = subtags.map((_, index) => subtags.slice(0, index + 1).join('-'));
  const known = [...new Set(['en', ...wanted])].filter((tag) => locales.has(tag));
  const catalogues = known.flatMap((tag) => locales.get(tag) ?? []);
  const tag = known.at(-1) ?? 'en';
  const same = (other: Language): boolean =>
    other.tag === tag &&
    other.catalogues.length === catalogues.length &&
    other.catalogues.every((words, index) => words === catalogues[index]);
  return before && same(before) ? before : { tag, catalogues };
}
