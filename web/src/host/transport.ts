import type { Reply, Request } from "../protocol";

export interface Listener {
  /** Called on each new connection. The host knows nothing of this page yet. */
  connected(): void;
  /** Called when the connection is lost. Requests that were not answered never will be. */
  disconnected(): void;
  received(reply: Reply): void;
}

export interface Line {
  send(request: Request): void;
  /** Gives up a connection that has fallen silent, and makes another. */
  redial(): void;
}

/** The client's one way to its host. */
export type Transport = (listener: Listener) => Line;
