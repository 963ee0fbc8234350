import type { Transport } from "./transport";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;
const LOOK_MS = 10_000;

/** A WebSocket to the server that sent the page, which reconnects by itself. */
export const socketTransport: Transport = (listener) => {
  let socket: WebSocket;
  let retry = FIRST_RETRY_MS;
  const redial = () => {
    // A dead socket can take minutes to close, so it is not waited for.
    socket.onclose = socket.onmessage = null;
    socket.close();
    listener.disconnected();
    awaitServer();
  };
  // Firefox delays a socket by up to a minute after others have failed, so the server is looked for by plain requests.
  const awaitServer = () => {
    const look = () => fetch(".", { method: "HEAD", signal: AbortSignal.timeout(LOOK_MS) });
    setTimeout(() => look().then(({ ok }) => (ok ? dial() : awaitServer()), awaitServer), retry);
    retry = Math.min(2 * retry, SLOWEST_RETRY_MS);
  };
  const dial = () => {
    socket = new WebSocket(`${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws`);
    socket.onopen = () => listener.connected();
    socket.onmessage = ({ data }) => {
      retry = FIRST_RETRY_MS;
      listener.received(JSON.parse(data));
    };
    socket.onclose = redial;
  };
  dial();
  return { send: (request) => socket.send(JSON.stringify(request)), redial };
};
