// The service worker: it keeps the site's own files, so that a later visit needs no network.

import { CACHE_PREFIX, RUNTIME_CACHE } from "./caches.js";

/** The site's files are named after their contents, so their names are its version. */
const SITE_CACHE = `${CACHE_PREFIX}${SITE_FILES.join(" ")}`;
/** A poor connection is waited for this long, in milliseconds, for a newer version. */
const PATIENCE = 4000;

/** @type {(type: string, listener: (event: any) => void) => void} */
const on = (type, listener) => addEventListener(type, listener);

async function dropWhatIsOutdated() {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && ![SITE_CACHE, RUNTIME_CACHE].includes(name)) await caches.delete(name);
  const paths = Object.values(RUNTIME_FILES).flatMap((files) => Object.values(files).map(({ path }) => path));
  const runtimes = await caches.open(RUNTIME_CACHE);
  for (const request of await runtimes.keys())
    if (!paths.some((path) => request.url.endsWith(path))) await runtimes.delete(request);
}

/** @param {Request} request */
async function respond(request) {
  const isThePage = /\/(index\.html)?$/.test(new URL(request.url).pathname);
  const kept = await caches.match(isThePage ? "./" : request, { cacheName: SITE_CACHE });
  if (!kept) return fetch(request);
  if (!isThePage) return kept;
  return Promise.race([
    fetch(request).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, PATIENCE, kept)),
  ]);
}

on("install", (event) => {
  const requests = [new Request("./", { cache: "no-cache" }), ...SITE_FILES];
  event.waitUntil(caches.open(SITE_CACHE).then((cache) => cache.addAll(requests)));
});
on("activate", (event) => event.waitUntil(dropWhatIsOutdated()));
on("fetch", (event) => event.request.url.includes("/runtimes/") || event.respondWith(respond(event.request)));
