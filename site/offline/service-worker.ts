/// <reference lib="webworker" />
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { routeOf } from "../platform/routes.ts";

// Keeps one build's files, for a page with no connection and for one that a deploy has overtaken. It never touches the API.

declare const self: ServiceWorkerGlobalScope;
/** From build/offline.ts. A file that has `languages` is kept only for those. */
declare const BUILD: { name: string; files: { url: string; revision: string | null; languages?: string[] }[] };

/** A page that is still open may need the files of the build that it came from. */
const BUILDS_KEPT = 3;
/** How long a reload waits for the server. */
const PATIENCE = 4000;

const language = new URL(self.location.href).searchParams.get("language") ?? "en";
const cacheName = `hangword-${BUILD.name}`;
const stored = new PrecacheController({ cacheName });
stored.addToCacheList(BUILD.files.filter(({ languages }) => languages?.includes(language) ?? true));

self.addEventListener("install", (event) => event.waitUntil(stored.install(event).then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => {
  async function tidy(): Promise<void> {
    const earlier = (await caches.keys()).filter((name) => name.startsWith("hangword-") && name !== cacheName);
    await Promise.all(earlier.slice(0, 1 - BUILDS_KEPT).map((name) => caches.delete(name)));
    await self.clients.claim();
  }
  event.waitUntil(tidy());
});

// A frame gets the page from the server, whose headers say whether it may be framed.
registerRoute(
  ({ request, url }) => request.destination === "document" && routeOf(url).screen !== "not-found",
  async ({ request }) => {
    const page = await stored.matchPrecache("/");
    if (!page) return fetch(request);
    // Any other visit starts at once, and the browser fetches a newer build for the next.
    if (request.cache !== "reload" && request.cache !== "no-cache") return page;
    const fresh = fetch(request).then(
      (response) => (response.status < 500 ? response : page),
      () => page,
    );
    return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, page))]);
  },
);

registerRoute(
  ({ url, sameOrigin }) =>
    sameOrigin && (url.pathname.startsWith("/assets/") || stored.getCacheKeyForURL(url.pathname) !== undefined),
  async ({ request, url }) =>
    (await stored.matchPrecache(url.pathname)) ?? (await caches.match(url.pathname)) ?? fetch(request),
);
