// Formatters are made at each use, not on loading: the first one costs a slow phone many milliseconds.

export const listIn =
  (language: string, type: Intl.ListFormatType) =>
  (items: readonly string[]): string =>
    new Intl.ListFormat(language, { type }).format(items);

export const dateIn =
  (language: string) =>
  (date: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(date).toLocaleDateString(language, { ...options, timeZone: 'UTC' });

export const percentIn =
  (language: string) =>
  (share: number): string =>
    share.toLocaleString(language, { style: 'percent' });

/** A, J, Q and K, as on the packs of most countries. */
export const englishIndex = (rank: number): string => ({ 1: 'A', 11: 'J', 12: 'Q', 13: 'K' })[rank] ?? `${rank}`;
