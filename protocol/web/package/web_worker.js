/**
 * Starts the engine in a Web Worker.
 * @param {boolean} threads
 * @param {import("./connection.js").PortListener} listener
 * @returns {import("./connection.js").Port}
 */
export function startWorker(threads, { onLine, onEnd }) {
  // Bundlers look for this very form.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ threads });
  worker.onmessage = ({ data }) => (data === null ? onEnd(new Error("the engine has quit")) : onLine(data));
  worker.onerror = (event) => {
    event.preventDefault();
    onEnd(new Error(event.message ?? "the engine's worker could not be loaded"));
  };
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
}
