/** Why input could not be used. Codes never change their meaning; later versions may add more. */
export type ErrorCode =
  | 'bad-options'
  | 'bad-rules'
  | 'bad-deal'
  | 'bad-date'
  | 'bad-position'
  | 'bad-log'
  | 'bad-budget'
  | 'bad-save'
  | 'save-cut-short'
  | 'save-illegal'
  | 'save-too-new'
  | 'unavailable'
  | 'cancelled'
  | 'too-large'
  | 'wrong-game'
  | 'not-won';

/** Thrown for input that cannot be used. An illegal play is no error: it gets a {@link Refusal}. */
export class FortyThievesError extends Error {
  override readonly name = 'FortyThievesError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function fail(code: ErrorCode, message: string): never {
  throw new FortyThievesError(code, message);
}

export const WHOLE_NUMBER = 'a whole number from 1';

export function mustBe(subject: string, expected: string, found: unknown): string {
  return `${subject} must be ${expected}, not ${quote(found)}.`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Shows any value in a message, briefly, and without running code of its own. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  return Object(value) === value ? 'an object' : String(value);
}
