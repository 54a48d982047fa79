/** Reaches for `localStorage` at each call, since even that throws where the browser blocks it. */
export const LOCAL_STORAGE: Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'> = {
  get length() {
    return localStorage.length;
  },
  key: (index) => localStorage.key(index),
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};

/** Asks the browser not to erase what the site has stored. Firefox would put that question to the player. */
export function askToPersist(): void {
  if (!navigator.userAgent.includes('Gecko/')) navigator.storage?.persist?.().catch(() => {});
}
