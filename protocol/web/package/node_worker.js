// The worker thread of node.js.
import { parentPort, workerData } from "node:worker_threads";

import { deliver, startModule } from "./module.js";

const post = (/** @type {string | null} */ line) => parentPort?.postMessage(line);
const module = await startModule(workerData, { onLine: post, onExit: () => post(null) });
parentPort?.on("message", (message) => deliver(module, message));
