// Stored and pasted text is a stranger's input: these say whether a parsed value is what it should be.

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isAmount = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER;

export const isText = (value: unknown): value is string => typeof value === 'string';

export const isListOf = <T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] =>
  Array.isArray(value) && value.every(isItem);

export const isOptional = <T>(value: unknown, isIt: (value: unknown) => value is T): value is T | undefined =>
  value === undefined || isIt(value);

export function check(condition: unknown): asserts condition {
  if (!condition) throw new TypeError('The data is damaged.');
}

/** What `read` gives, or undefined if it throws. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
