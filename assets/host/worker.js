// The service worker: it keeps the shell for when the server is out of reach, and takes shared pictures.

/* global RELEASE */

const SHELL_CACHE = `wordtools-${RELEASE}`
const SHARED_CACHE = "wordtools.shared"

async function keptShell() {
  return (await caches.match("shell", { cacheName: SHELL_CACHE })) ?? fetch("shell")
}

async function pageOrShell(request) {
  const response = await fetch(request).catch(() => null)
  return response && ![502, 503, 504].includes(response.status) ? response : keptShell()
}

/** The pictures wait in a cache until the page takes them. */
async function takeShared(request) {
  const cache = await caches.open(SHARED_CACHE)
  for (const [place, file] of (await request.formData()).getAll("picture").entries()) {
    await cache.put(`shared/${Date.now()}-${place}`, new Response(file))
  }
  return Response.redirect("./", 303)
}

async function dropOlderReleases() {
  for (const name of await caches.keys()) if (name.startsWith("wordtools-") && name !== SHELL_CACHE) await caches.delete(name)
  await self.clients.claim()
}

addEventListener("install", (event) => {
  event.waitUntil(caches.open(SHELL_CACHE).then((cache) => cache.add(new Request("shell", { cache: "reload" }))))
  self.skipWaiting()
})
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()))
addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate") return
  const path = event.request.url.slice(self.registration.scope.length).split(/[?#]/)[0]
  const answer = { "": pageOrShell, shell: keptShell, share: takeShared }[path]
  if (answer) event.respondWith(answer(event.request))
})
