// Keeps one whole release for use without a network. A new one waits until the page asks for it.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const PREFIX = `bingo-hall ${scope} `;
const CACHE = PREFIX + RELEASE.version;

async function keep() {
  // The digests make this fail if the site is caught halfway through being replaced.
  const requests = RELEASE.files.map(
    ([name, integrity]) => new Request(name, { cache: 'no-cache', integrity }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

worker.addEventListener('install', (event) => {
  // A development build has no files to keep, and only clears the last release away.
  if (RELEASE.files.length === 0) worker.skipWaiting();
  event.waitUntil(keep());
});

worker.addEventListener('activate', (event) => {
  const tidy = async () => {
    const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(others.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener('message', ({ data }) => data === 'install' && worker.skipWaiting());

worker.addEventListener('fetch', (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const answer = async () => {
    const kept = await caches.match(address === scope ? `${scope}index.html` : address, { cacheName: CACHE });
    // Some hosts redirect index.html to the folder, and a browser refuses that as a page.
    return kept ? new Response(kept.body, kept) : fetch(event.request);
  };
  event.respondWith(answer());
});
