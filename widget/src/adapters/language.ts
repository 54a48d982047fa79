import type { SomeWords } from 'forty-thieves/controller';
import { registeredLocales } from '../locales/registry.js';
import { nearest } from './page.js';

export interface Language {
  /** The tag that the words are in: English, if the page's own is not registered. */
  readonly tag: string;
  /** From the most general to the most special. */
  readonly catalogues: readonly SomeWords[];
  readonly rightToLeft: boolean;
}

type TextInfo = { readonly direction?: string };
type Locale = Intl.Locale & { getTextInfo?(): TextInfo; readonly textInfo?: TextInfo };

/** The nearest `lang`, whether or not there are words for it. */
export function localeOf(element: Element): string {
  return nearest(element, '[lang]')?.getAttribute('lang')?.trim().replaceAll('_', '-') || 'en';
}

/** A tag with its likely script and region, such as zh-Hant-TW for zh-TW. Undefined if the text is no tag. */
function inFull(tag: string): Locale | undefined {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
}

/** Whether words under `tag` are for a reader of `wanted`: of the same language and script, and of no other region. */
function serves(tag: string, wanted: string): boolean {
  const [offered, asked] = [inFull(tag), inFull(wanted)];
  if (!offered || !asked) return `${wanted}-`.startsWith(`${tag}-`);
  const further = new Intl.Locale(tag).toString().split('-').slice(1);
  const subtags = `${asked}`.split('-');
  return (
    offered.language === asked.language &&
    offered.script === asked.script &&
    further.every((subtag) => subtags.includes(subtag))
  );
}

function isRightToLeft(tag: string): boolean {
  const locale = inFull(tag);
  const direction = (locale?.getTextInfo?.() ?? locale?.textInfo)?.direction;
  // Firefox gives no direction, and others know it only for the languages that they have dates and numbers for.
  return direction === 'rtl' || /Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg/.test(locale?.script ?? '');
}

/** The language of an element, by the nearest `lang`. If nothing has changed, it is `before` itself. */
export function languageOf(element: Element, before?: Language): Language {
  const locales = registeredLocales();
  const wanted = localeOf(element).toLowerCase();
  // A region is more special than a script, and both together most of all.
  const weight = (tag: string): number => tag.split('-').length + (/-([a-z]{2}|\d{3})\b/.test(tag) ? 0.5 : 0);
  const fitting = [...locales.keys()].filter((tag) => serves(tag, wanted)).sort((a, b) => weight(a) - weight(b));
  const known = [...new Set(['en', ...fitting])];
  const catalogues = known.flatMap((tag) => locales.get(tag) ?? []);
  const tag = known.at(-1) ?? 'en';
  const same = (other: Language): boolean =>
    other.tag === tag &&
    other.catalogues.length === catalogues.length &&
    other.catalogues.every((words, index) => words === catalogues[index]);
  // Intl is slow to start, and English does without it.
  return before && same(before) ? before : { tag, catalogues, rightToLeft: tag !== 'en' && isRightToLeft(tag) };
}
