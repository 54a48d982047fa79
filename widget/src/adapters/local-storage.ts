import type { StoragePort } from 'forty-thieves/controller';

/** Reaches for `localStorage` at each call, since even that throws where the browser blocks it. */
export const LOCAL_STORAGE: StoragePort = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};
