import type { SomeWords } from 'forty-thieves/controller';

/** Fired on the window when a language has been registered. */
export const LOCALES_CHANGE = 'forty-thieves-change';

/** On the global object, so that a language file may load before or after the game, and as a script or a module. */
export function registeredLocales(): Map<string, SomeWords> {
  const shared = globalThis as Record<symbol, Map<string, SomeWords> | undefined>;
  return (shared[Symbol.for('forty-thieves.locales')] ??= new Map());
}

const isGroup = (words: unknown): words is object => typeof words === 'object' && !!words && !Array.isArray(words);

/**
 * Adds a language, or overrides some of its words. `language` is a tag such as `fr` or `es-MX`. What is left out comes
 * from the more general tag, and in the end from English. Widgets on the page change at once.
 */
export function registerLocale(language: string, words: SomeWords): void {
  const locales = registeredLocales();
  const tag = language.toLowerCase();
  const merged: Record<string, unknown> = { ...locales.get(tag) };
  for (const [name, given] of Object.entries(words)) {
    const before = merged[name];
    merged[name] = isGroup(before) && isGroup(given) ? { ...before, ...given } : (given ?? before);
  }
  locales.set(tag, merged);
  globalThis.dispatchEvent?.(new Event(LOCALES_CHANGE));
}
