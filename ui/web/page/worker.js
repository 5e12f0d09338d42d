/* eslint-env serviceworker */
/* global BUILD */
// The service worker. The build puts BUILD before this: the site's version, the files that it needs, and their sizes.

const home = self.registration.scope;
const shelf = `${home} ${BUILD.version}`;

/** The program comes in two builds. The faster needs relaxed SIMD, of which this module has one instruction. */
function fileFor(name) {
  const trial = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 123, 1, 123, 3, 2, 1, 0,
    10, 13, 1, 11, 0, 32, 0, 32, 0, 32, 0, 253, 133, 2, 11];
  return name === "molus.wasm" && WebAssembly.validate(new Uint8Array(trial)) ? "molus-fused.wasm" : name;
}

async function tellProgress(share) {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    page.postMessage(share);
  }
}

async function fetchAll() {
  const cache = await caches.open(shelf);
  const total = BUILD.needed.reduce((sum, name) => sum + BUILD.sizes[fileFor(name)], 0);
  let done = 0;
  await Promise.all(BUILD.needed.map(async (name) => {
    const response = await fetch(fileFor(name), { cache: "no-cache" });
    const reader = response.clone().body.getReader();
    let received = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      done += part.value.length;
      tellProgress(done / total);
    }
    if (!response.ok || received !== BUILD.sizes[fileFor(name)]) {
      throw new Error(`${name} is not of this version`);
    }
    // With the storage full, the page still runs, from the network.
    await cache.put(name, response).catch(() => {});
  }));
}

async function dropOlderVersions() {
  // In the order of their making. A newer version may be filling its own.
  const versions = (await caches.keys()).filter((name) => name.startsWith(`${home} `));
  const older = versions.slice(0, versions.indexOf(shelf));
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function respond(request) {
  const name = request.url.split(/[?#]/)[0].slice(home.length) || "index.html";
  const cache = await caches.open(shelf);
  let response = request.url.startsWith(home) && await cache.match(new URL(name, home));
  if (!response) {
    response = await fetch(request);
    if (name === "demo.mp4" && response.status === 200) {
      cache.put(name, response.clone()).catch(() => {});
    }
  }
  if (response.status === 0) {
    return response;
  }
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}

self.addEventListener("install", (event) => event.waitUntil(fetchAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
