// The Web Worker. Like stockfish.js it takes each command as a message, and posts each line. It posts null when it quits.
import { deliver, startModule } from "./module.js";

/** @type {Promise<import("./module.js").Module> | undefined} */
let started;

onmessage = ({ data }) => {
  const listener = { onLine: (/** @type {string} */ line) => postMessage(line), onExit: () => postMessage(null) };
  started ??= startModule(data.threads !== false && crossOriginIsolated, listener);
  if (data.threads === undefined) started.then((module) => deliver(module, data)).catch(reportError);
};
