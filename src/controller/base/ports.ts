// All that the controller needs from the world around it.

/** Where games are kept. `localStorage`, localForage and a small client of a site's own server all fit. */
export interface StoragePort {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

/** The part of a `Worker` that the controller uses. The worker's own code calls {@link serveSolver}. */
export interface SolverWorker {
  postMessage(message: unknown): void;
  terminate(): void;
  onmessage: ((event: never) => void) | null;
  onerror: ((event: never) => void) | null;
}

/** The time and chance. */
export interface World {
  /** Milliseconds since 1970, for the calendar and for the order of records. */
  now(): number;
  /** Milliseconds on a clock that nobody can set, for timing play. */
  elapsed(): number;
  /** From 0 up to 1. */
  random(): number;
}

export const newId = ({ random }: World): string => random().toString(36).slice(2, 12);

export function memoryStorage(): StoragePort {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}
