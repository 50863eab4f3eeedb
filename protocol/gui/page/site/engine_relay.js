// The page starts each engine's worker for the session's worker, and relays their messages, because Firefox sometimes
// hangs a worker that starts another.
import { Connection } from "../engine/connection.js";
import { startWorker } from "../engine/web_worker.js";

/** @typedef {{threads: boolean, port: MessagePort}} EngineRequest */

/** The session's end. */
export class RelayedEngine extends Connection {
  /** @param {boolean} threads */
  constructor(threads) {
    super(({ onLine, onEnd }) => {
      const { port1: port, port2: pagesPort } = new MessageChannel();
      postMessage({ engine: { threads, port: pagesPort } }, { transfer: [pagesPort] });
      port.onmessage = ({ data }) => (typeof data === "string" ? onLine(data) : onEnd(new Error(data.error)));
      const terminate = () => {
        port.postMessage(null);
        port.close();
      };
      return { post: (message) => port.postMessage(message), terminate };
    });
  }
}

/**
 * The page's end.
 * @param {EngineRequest} request
 */
export function relayEngine({ threads, port }) {
  const worker = startWorker(threads, {
    onLine: (line) => port.postMessage(line),
    onEnd: (error) => port.postMessage({ error: error.message }),
  });
  port.onmessage = ({ data }) => (data === null ? worker.terminate() : worker.post(data));
}
