import { isFields } from '../controller/base/checks.js';
import { english } from './english.js';
import { standInsFor } from './stand-ins.js';
import type { AllWords, SomeWords } from './words.js';

type Message = (...facts: unknown[]) => unknown;

const isMessage = (value: unknown): value is Message => typeof value === 'function';

function over(general: unknown, special: unknown): unknown {
  // A message written for an earlier release may have no answer for what has been added since.
  if (isMessage(general) && isMessage(special)) return (...facts: unknown[]) => special(...facts) ?? general(...facts);
  if (isFields(general) && isFields(special)) {
    return Object.fromEntries(Object.entries(general).map(([name, words]) => [name, over(words, special[name])]));
  }
  return special != null && typeof special === typeof general ? special : general;
}

function withCatalogue(general: AllWords, catalogue: SomeWords): AllWords {
  const words = over(general, catalogue) as AllWords;
  return isFields(catalogue) ? { ...words, ...standInsFor(catalogue, words) } : words;
}

/** English, with each catalogue laid over the one before. */
export function wordsFrom(catalogues: readonly SomeWords[]): AllWords {
  return Object.freeze(catalogues.reduce(withCatalogue, english));
}
