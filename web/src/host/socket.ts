import type { Transport } from "./transport";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

/** A WebSocket to the server that sent the page, which reconnects by itself. */
export const socketTransport: Transport = (listener) => {
  let socket: WebSocket;
  let retry = FIRST_RETRY_MS;
  const connect = () => {
    socket = new WebSocket(`${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws`);
    socket.onopen = () => {
      retry = FIRST_RETRY_MS;
      listener.connected();
    };
    socket.onmessage = ({ data }) => listener.received(JSON.parse(data));
    socket.onclose = () => {
      listener.disconnected();
      setTimeout(connect, retry);
      retry = Math.min(2 * retry, SLOWEST_RETRY_MS);
    };
  };
  connect();
  return (request) => socket.send(JSON.stringify(request));
};
