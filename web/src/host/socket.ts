import type { Transport } from "./transport";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

/** A WebSocket to the server that sent the page, which reconnects by itself. */
export const socketTransport: Transport = (listener) => {
  let socket: WebSocket;
  let retry = FIRST_RETRY_MS;
  const redial = () => {
    // A dead socket can take minutes to close, so it is not waited for.
    socket.onclose = socket.onmessage = null;
    socket.close();
    listener.disconnected();
    setTimeout(dial, retry);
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
