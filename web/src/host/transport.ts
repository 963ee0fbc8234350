import type { Reply, Request } from "../protocol";

export interface Listener {
  /** The host is there, and has no game open. */
  connected(): void;
  /** Requests that were not answered never will be. */
  disconnected(): void;
  received(reply: Reply): void;
}

/** The client's one way to its host. Starting it gives the means to send. */
export type Transport = (listener: Listener) => (request: Request) => void;
