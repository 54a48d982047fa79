// What every language takes from Intl. Formatters are made at first use, not on loading: the first one costs a slow
// phone many milliseconds.

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** A word or a phrase in each of a language's plural forms. Those that are left out are as `other`. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** Gives the function that picks the form for a number. */
export function pluralIn(language: string): (count: number, forms: Forms) => string {
  const rules = once(() => new Intl.PluralRules(language));
  return (count, forms) => forms[rules().select(count)] ?? forms.other;
}

export function listIn(language: string, type: Intl.ListFormatType): (items: readonly string[]) => string {
  const format = once(() => new Intl.ListFormat(language, { type }));
  return (items) => format().format(items);
}

/** The calendar's grid has the months and digits of a daily deal's date, whatever the language's own are. */
export const dateIn =
  (language: string) =>
  (date: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(language, {
      ...options,
      timeZone: 'UTC',
      calendar: 'gregory',
      numberingSystem: 'latn',
    });

export const percentIn =
  (language: string) =>
  (share: number): string =>
    share.toLocaleString(language, { style: 'percent', numberingSystem: 'latn' });

/** A, J, Q and K, as on the packs of most countries. */
export const englishIndex = (rank: number): string => ({ 1: 'A', 11: 'J', 12: 'Q', 13: 'K' })[rank] ?? `${rank}`;
