/** A short name for a long text: FNV-1a, twice over. It is stored, so it may never change. */
export function digest(text: string): string {
  return [0x811c9dc5, 0x01234567]
    .map((hash) => {
      for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
      return (hash >>> 0).toString(36);
    })
    .join('');
}

export const sameData = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Freezes new data, and keeps the old object wherever nothing in it has changed, so that views can compare by `===`. */
export function settle<T>(next: T, before: unknown): T {
  if (next === before || typeof next !== 'object' || next === null || Object.isFrozen(next)) return next;
  const old = Object(before) as Record<string, unknown>;
  const entries = Object.entries(next).map(([key, value]) => [key, settle(value, old[key])] as const);
  const unchanged =
    old === before &&
    Array.isArray(old) === Array.isArray(next) &&
    entries.length === Object.keys(old).length &&
    entries.every(([key, value]) => key in old && value === old[key]);
  if (unchanged) return before as T;
  return Object.freeze(Array.isArray(next) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as T;
}

/** Remembers the last answer, for as long as the argument is the same object. */
export function lastOf<A, R>(work: (argument: A) => R): (argument: A) => R {
  let last: { argument: A; answer: R } | undefined;
  return (argument) => {
    if (!last || last.argument !== argument) last = { argument, answer: work(argument) };
    return last.answer;
  };
}
