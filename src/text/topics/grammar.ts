// English grammar, for the messages that need it.

export const count = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;

export const cards = (number: number): string => count(number, 'card');

// Not Intl.ListFormat, whose first use would hold up a move on a slow phone.
const listWith =
  (word: string) =>
  (items: readonly string[]): string =>
    items.length > 1 ? `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}` : items.join('');

export const and = listWith('and');
export const or = listWith('or');
