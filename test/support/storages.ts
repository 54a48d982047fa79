const sizeOf = (items) => [...items].reduce((sum, [key, value]) => sum + key.length + value.length, 0);

/** A Web Storage in memory. Set `failing` to make reads or writes throw, and `quota` to limit its characters. */
export function storageOf(entries = {}, items = new Map<string, string>(Object.entries(entries))) {
  let keys;
  const storage = {
    items,
    quota: Infinity,
    failing: '' as '' | 'writes' | 'all',
    get length() {
      if (storage.failing === 'all') throw new Error('blocked');
      return (keys = [...items.keys()]).length;
    },
    key: (index) => keys[index] ?? null,
    getItem(key) {
      if (storage.failing === 'all') throw new Error('blocked');
      return items.get(key) ?? null;
    },
    setItem(key, value) {
      if (storage.failing) throw new Error('blocked');
      if (storage.quota < Infinity && sizeOf(new Map([...items, [key, value]])) > storage.quota) {
        throw new DOMException('There is no room.', 'QuotaExceededError');
      }
      items.set(key, value);
    },
    removeItem(key) {
      if (storage.failing === 'all') throw new Error('blocked');
      items.delete(key);
    },
  };
  return storage;
}

/** One tab's own way to a storage, which can fail by itself. */
export const tabOn = ({ items }) => storageOf({}, items);

/** A site's storage, which lists its `requests`. Each waits for `before`, and fails while it is `offline`. */
export function siteOf(items = new Map<string, string>(), id = 'ann') {
  async function ask(method, key, act, body = '') {
    await site.before(method, key);
    if (site.offline) throw new Error('offline');
    const answer = act();
    site.requests.push({ method, key, bytes: key.length + body.length + (JSON.stringify(answer)?.length ?? 0) });
    return answer;
  }
  const site = {
    id,
    items,
    offline: false,
    before: (() => {}) as (method: string, key: string) => unknown,
    requests: [],
    getItems: (prefix) =>
      ask('GET', prefix, () => Object.fromEntries([...items].filter(([key]) => key.startsWith(prefix)))),
    setItem: (key, value) => ask('PUT', key, () => void items.set(key, value), value),
    removeItem: (key) => ask('DELETE', key, () => void items.delete(key)),
  };
  return site;
}
