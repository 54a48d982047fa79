export const sameData = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Freezes new data, and keeps the old object wherever nothing in it has changed, so that views can compare by `===`. */
export function settle<T>(next: T, before: unknown): T {
  if (next === before || typeof next !== 'object' || next === null || Object.isFrozen(next)) return next;
  const old = Object(before) as Record<string, unknown>;
  const copy = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
  const keys = Object.keys(next);
  let isSame = old === before && Array.isArray(old) === Array.isArray(next) && keys.length === Object.keys(old).length;
  for (const key of keys) {
    copy[key] = settle((next as Record<string, unknown>)[key], old[key]);
    isSame &&= key in old && copy[key] === old[key];
  }
  return (isSame ? before : Object.freeze(copy)) as T;
}

/** Gives a function that remembers its last answer, settled, for as long as the inputs are the same objects. */
export function memo<T>(): (inputs: readonly unknown[], work: () => T) => T {
  let last: { readonly inputs: readonly unknown[]; readonly answer: T } | undefined;
  return (inputs, work) => {
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, answer: settle(work(), last?.answer) };
    return last.answer;
  };
}
