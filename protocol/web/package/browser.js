import { Connection } from "./connection.js";

/** Sette in a Web Worker. */
export class Engine extends Connection {
  /** @param {import("./connection.js").Options} options */
  constructor({ threads = true } = {}) {
    super(({ onLine, onEnd }) => {
      // Bundlers look for this very form.
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.postMessage({ threads });
      worker.onmessage = ({ data }) => (data === null ? onEnd(new Error("the engine has quit")) : onLine(data));
      worker.onerror = (event) => {
        event.preventDefault();
        onEnd(new Error(event.message ?? "the engine's worker could not be loaded"));
      };
      return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
    });
  }
}
