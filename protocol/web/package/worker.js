// The Web Worker. Like stockfish.js it takes each command as a message, and posts each line. It posts null when it quits.
import { deliver, startModule } from "./module.js";
import { Subworker } from "./subworkers.js";

/** @type {Promise<import("./module.js").Module> | undefined} */
let started;

onmessage = ({ data }) => {
  const listener = { onLine: (/** @type {string} */ line) => postMessage(line), onExit: () => postMessage(null) };
  // Only web_worker.js sends options, and only it can start subworkers.
  if (data.threads !== undefined) Object.assign(globalThis, { Worker: Subworker });
  started ??= startModule(data.threads !== false && crossOriginIsolated, listener);
  if (data.threads === undefined) started.then((module) => deliver(module, data)).catch(reportError);
};
