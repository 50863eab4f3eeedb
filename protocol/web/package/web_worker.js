import { startSubworker } from "./subworkers.js";

/**
 * Starts the engine in a Web Worker.
 * @param {boolean} threads
 * @param {import("./connection.js").PortListener} listener
 * @returns {import("./connection.js").Port}
 */
export function startWorker(threads, { onLine, onEnd }) {
  /** @type {Worker[]} */
  const workers = [];
  const adopt = (/** @type {Worker} */ worker) => {
    workers.push(worker);
    worker.onerror = (event) => {
      event.preventDefault();
      onEnd(new Error(event.message ?? "the engine's worker could not be loaded"));
    };
  };
  // Bundlers look for this very form.
  const engine = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  adopt(engine);
  engine.postMessage({ threads });
  engine.onmessage = ({ data }) => {
    if (data === null) onEnd(new Error("the engine has quit"));
    else if (typeof data === "string") onLine(data);
    else adopt(startSubworker(data));
  };
  return {
    post: (message) => engine.postMessage(message),
    terminate: () => workers.forEach((worker) => worker.terminate()),
  };
}
