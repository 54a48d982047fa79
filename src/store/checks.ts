// Stored and pasted text is a stranger's input: these say whether a parsed value is what it should be.
import { dailyDeal } from 'forty-thieves';

export type Fields = Readonly<Record<string, unknown>>;

const LATEST_TIME = Date.UTC(9999, 0);
const LONGEST_NAME = 200;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isAmount = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && value < Infinity;

export const isTime = (value: unknown): value is number => isAmount(value) && value < LATEST_TIME;

export const isText = (value: unknown): value is string => typeof value === 'string';

export const isName = (value: unknown): value is string => isText(value) && value.length <= LONGEST_NAME;

export const isFlag = (value: unknown): value is boolean => typeof value === 'boolean';

export const isDate = (value: unknown): value is string => isText(value) && !!attempt(() => dailyDeal(value));

export const optional =
  <T>(isIt: (value: unknown) => value is T) =>
  (value: unknown): value is T | undefined =>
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
