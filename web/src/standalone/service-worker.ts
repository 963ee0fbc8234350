// Keeps the site's files for use offline. offline.ts says when an update may take over.
import files from "grapeshot:files";
import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

const scope = self as unknown as { skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };

// Sites that pass a link on add their own parameters to it.
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
addEventListener("message", ({ data }) => data?.type === "SKIP_WAITING" && scope.skipWaiting());
addEventListener("activate", () => scope.clients.claim());
