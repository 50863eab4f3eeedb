import { Connection } from "./connection.js";
import { startWorker } from "./web_worker.js";

/** Sette in a Web Worker. */
export class Engine extends Connection {
  /** @param {import("./connection.js").Options} options */
  constructor({ threads = true } = {}) {
    super((listener) => startWorker(threads, listener));
  }
}
