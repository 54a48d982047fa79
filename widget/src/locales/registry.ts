import type { Words } from './words.js';

/** Fired on the window when something that all widgets share has changed. */
export const SHARED_CHANGE = 'forty-thieves-change';

/** On the global object, so that a language file may load before or after the game, and as a script or a module. */
export function registeredLocales(): Map<string, Partial<Words>> {
  const shared = globalThis as Record<symbol, Map<string, Partial<Words>> | undefined>;
  return (shared[Symbol.for('forty-thieves.locales')] ??= new Map());
}

/**
 * Adds a language, or overrides some of its words. `language` is a tag such as `fr` or `es-MX`. What is left out comes
 * from the more general tag, and in the end from English. Widgets on the page change at once.
 */
export function registerLocale(language: string, words: Partial<Words>): void {
  const locales = registeredLocales();
  const tag = language.toLowerCase();
  locales.set(tag, { ...locales.get(tag), ...words });
  globalThis.dispatchEvent?.(new Event(SHARED_CHANGE));
}
