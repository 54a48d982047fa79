import { fail, mustBe } from './errors.js';

const MAX_TEXT = 1_000_000;

/** A game of this many turns still has a save that is well under `MAX_TEXT`. */
export const MAX_TURNS = 100_000;

export function checkText(text: unknown, kind: 'save' | 'position'): asserts text is string {
  if (typeof text !== 'string') fail(`bad-${kind}`, mustBe(`The ${kind}`, 'text', text));
  if (text.length > MAX_TEXT) fail('too-large', `The ${kind} is too large: the limit is 1 MB.`);
}

export function isBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

export function isCount(value: unknown): value is number {
  return isBetween(value, 1, Number.MAX_SAFE_INTEGER);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
