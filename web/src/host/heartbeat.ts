import { host } from "./host";

const EVERY_MS = 20_000;
const PATIENCE_MS = 10_000;
const PATIENCE_WITH_A_TRANSFER_MS = 300_000;

function feelPulse() {
  if (host.link.peek() !== "up") return;
  const { heard } = host;
  const patience = host.isTransferring ? PATIENCE_WITH_A_TRANSFER_MS : PATIENCE_MS;
  const timer = setTimeout(() => host.heard === heard && host.redial(), patience);
  const stop = () => clearTimeout(timer);
  host.ask({ type: "heartbeat" }, "done").then(stop, stop);
}

/**
 * A phone that has slept, or changed networks, is left with a connection that looks open and is dead.
 * A host in the browser takes the same chance to see what other tabs have done.
 */
export function keepAlive() {
  setInterval(feelPulse, EVERY_MS);
  addEventListener("online", feelPulse);
  addEventListener("focus", feelPulse);
  document.addEventListener("visibilitychange", () => document.hidden || feelPulse());
}
