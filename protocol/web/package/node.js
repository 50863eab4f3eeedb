import { Worker } from "node:worker_threads";

import { Connection } from "./connection.js";

/** Sette in a worker thread, which keeps the process alive until it quits or is terminated. */
export class Engine extends Connection {
  /** @param {import("./connection.js").Options} options */
  constructor({ threads = true } = {}) {
    super(({ onLine, onEnd }) => {
      // Flags such as --input-type are the caller's own, and a worker would refuse them.
      const worker = new Worker(new URL("./node_worker.js", import.meta.url), { workerData: threads, execArgv: [] });
      worker.on("message", (line) => (line === null ? onEnd(new Error("the engine has quit")) : onLine(line)));
      worker.on("error", onEnd);
      return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
    });
  }
}
