// Keeps one whole version of the site, for when there is no connection.
"use strict";

// The page says in which packing it got the program, so that it is not downloaded twice.
const [brotli, gzip] = ["{{.Program}}.br", "{{.Program}}.gz"];
const files = [...{{.Files}}, location.search === "?br" ? brotli : gzip];
// Other copies of the game may share the host, each in a folder of its own.
const family = `marching-order ${registration.scope} `;
const edition = family + "{{.Version}}";
const patience = 4000; // milliseconds to wait for a newer page

const versioned = (name) => name.startsWith("game-");
const kept = (name) => caches.match(name, { cacheName: edition }).catch(() => undefined);

addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(edition);
  await cache.addAll(files.map((name) =>
    // A host may redirect index.html to its folder, and a redirected answer cannot be shown as a page.
    new Request(name === "index.html" ? "./" : name, { cache: versioned(name) ? "force-cache" : "no-cache" })));
  await skipWaiting();
})()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== edition);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
})()));

// newestPage asks the host first, so that a new version shows at the next visit.
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer?.status < 400 ? answer : (await kept("./")) ?? fresh;
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].replace(registration.scope, "");
  if (name === "" || name === "index.html") {
    event.respondWith(newestPage(request));
  } else if (files.includes(name)) {
    event.respondWith(kept(name).then((response) => response ?? fetch(request)));
  } else if (name === brotli) {
    event.respondWith(new Response("")); // so that the page goes on at once to the one that is kept
  }
});
