// A service worker that keeps the page's files. It answers from its copy at once, and fetches a fresh one for next time.
const CACHE = 'forty-thieves';
const FILES = ['./', 'index.html', 'forty-thieves.min.js', 'manifest.json', 'icon.svg'];
const ADDRESSES = FILES.map((file) => new URL(file, location.href).href);

addEventListener('install', (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES))));

addEventListener('fetch', (event) => {
  const [address] = event.request.url.split(/[?#]/);
  // Anything else, such as a reader's games on your server, must never come from a cache.
  if (event.request.method !== 'GET' || !ADDRESSES.includes(address)) return;
  const fresh = fetch(event.request).then(async (response) => {
    if (response.ok) await (await caches.open(CACHE)).put(address, response.clone());
    return response;
  });
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(caches.match(address, { cacheName: CACHE }).then((kept) => kept ?? fresh));
});
