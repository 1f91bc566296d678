import { API } from "./api.js";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * A WebSocket that comes back by itself after a drop, until it is closed.
 *
 * @param {string} path
 * @param {{opened?: () => void, dropped: () => void, heard: (message: any) => void}} on
 */
export function keepConnected(path, on) {
  let wanted = true;
  let delay = FIRST_RETRY_MS;
  /** @type {WebSocket} */
  let socket;

  function connect() {
    if (!wanted) return;
    socket = new WebSocket(location.origin.replace("http", "ws") + API + path);
    socket.onopen = () => on.opened?.();
    socket.onmessage = ({ data }) => {
      delay = FIRST_RETRY_MS;
      on.heard(JSON.parse(data));
    };
    socket.onclose = () => {
      if (!wanted) return;
      on.dropped();
      setTimeout(connect, delay * (1 + Math.random() / 2));
      delay = Math.min(2 * delay, LONGEST_RETRY_MS);
    };
  }

  connect();
  return {
    /** @param {object} message */
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    /** Drops the connection, for a server that has asked for patience. */
    retry() {
      delay = LONGEST_RETRY_MS / 2;
      socket.close();
    },
    close() {
      wanted = false;
      socket.close();
    },
  };
}
