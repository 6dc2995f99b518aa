import { engineReady } from "./engine/session.ts";

/** Has the site keep its own two files. The single file needs no help, and a plain-http host allows none. */
export async function workOffline() {
  // By now the engine is in the browser's cache, and is not downloaded twice.
  await engineReady;
  if (document.getElementById("engine") instanceof HTMLLinkElement)
    await navigator.serviceWorker?.register("offline.js");
}
