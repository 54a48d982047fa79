import { english } from './english.js';
import type { SomeWords, Words } from './words.js';

type Message = (...facts: unknown[]) => unknown;

const isMessage = (value: unknown): value is Message => typeof value === 'function';
const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function over(general: unknown, special: unknown): unknown {
  // A site may reword only some cases of a message, such as one refusal.
  if (isMessage(general) && isMessage(special)) return (...facts: unknown[]) => special(...facts) ?? general(...facts);
  if (isGroup(general) && isGroup(special)) {
    return Object.fromEntries(Object.entries(general).map(([name, words]) => [name, over(words, special[name])]));
  }
  return special != null && typeof special === typeof general ? special : general;
}

/** English, with each catalogue laid over the one before. */
export function wordsFrom(catalogues: readonly SomeWords[]): Words {
  return Object.freeze(catalogues.reduce<unknown>(over, english) as Words);
}
