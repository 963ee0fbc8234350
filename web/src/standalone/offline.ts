import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";

/** A newer version has been fetched, and the next visit will be to that. */
export const isOutOfDate = signal(false);

const UPDATE_MS = 3_600_000;

/**
 * To be called once the engine is fetched. The page then needs no more files of its own version, so a newer one can
 * take over the cache at once, and the game in hand goes on undisturbed.
 */
export async function keepOffline() {
  // The single file has no manifest, and a page that came over plain HTTP can have no service worker.
  if (!document.querySelector("link[rel=manifest]") || !("serviceWorker" in navigator)) return;
  const workbox = new Workbox("service-worker.js");
  workbox.addEventListener("waiting", () => workbox.messageSkipWaiting());
  workbox.addEventListener("controlling", ({ isUpdate }) => {
    isOutOfDate.value ||= Boolean(isUpdate);
  });
  // A browser that forbids storage refuses, and the page plays on without.
  await workbox.register().catch(() => undefined);
  // On a home screen the page may stay open for weeks.
  setInterval(() => workbox.update().catch(() => undefined), UPDATE_MS);
}
