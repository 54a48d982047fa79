// The page is plain JavaScript, with its types in comments, so it needs no build.

/** The server's answer that it will not do this, however often it is asked. */
export class Refused extends Error {}

/**
 * Calls the server. Rejects if it cannot be reached, or refuses.
 * @param {string} method
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @param {object} [body]
 */
export async function ask(method, path, query, body) {
  const response = await fetch(`api/${path}?${new URLSearchParams(query)}`, {
    method,
    cache: 'no-store',
    headers: { 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(15_000),
  }).catch(() => Promise.reject(new Error('The server cannot be reached.')));
  const answer = await response.json();
  if (!response.ok) throw new ([404, 422].includes(response.status) ? Refused : Error)(answer.error);
  return answer;
}

/**
 * All that the widget needs to keep a reader's games on the server. It keeps a copy in the browser, so play goes on
 * with no network, and it sends what was played when it can.
 * @param {string} reader
 * @returns {import('forty-thieves/controller').StoragePort}
 */
export const storageFor = (reader) => ({
  id: reader,
  getItems: (prefix) => ask('GET', 'items', { reader, prefix }),
  setItem: (key, value) => ask('PUT', 'item', { reader, key }, { value }),
  removeItem: (key) => ask('DELETE', 'item', { reader, key }),
});
