// The page's end of worker.js, which takes the place of the server on the static site.
import { showNotice } from "../ui/notices.js";
import { words } from "../words/index.js";
import { relayEngine } from "./engine_relay.js";

/** @typedef {{answer?: any, error?: string}} Result */

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** @type {Map<number, (result: Result) => void>} */
const pending = new Map();
let lastId = 0;
/** @type {Result | undefined} */
let failure;
/** @type {import("./worker.js").Status} */
let status = { elsewhere: true };

const takeOver = () => status.elsewhere && !document.hidden && worker.postMessage({});

function showStatus() {
  const { fault, elsewhere } = status;
  const problem = fault === "QuotaExceededError" ? words.browser.storageFull : words.browser.storageRefused;
  showNotice("storage", fault && problem);
  showNotice("tabs", elsewhere && words.browser.otherTab, [words.browser.useHere, takeOver]);
}

worker.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if (data.engine) relayEngine(data.engine);
  if (data.status) {
    status = data.status;
    showStatus();
  }
  pending.get(data.id)?.(data.result);
  pending.delete(data.id);
};

worker.onerror = () => {
  failure = { error: words.browser.cannotStart };
  for (const resolve of pending.values()) resolve(failure);
};

for (const use of ["visibilitychange", "keydown", "click"]) addEventListener(use, takeOver, true);
addEventListener("focus", takeOver);
takeOver();

/**
 * @param {string} name
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Result>}
 */
export function askWorker(name, body, signal) {
  return new Promise((resolve, reject) => {
    if (failure) return resolve(failure);
    signal?.addEventListener("abort", () => reject(signal.reason));
    pending.set(++lastId, resolve);
    worker.postMessage({ id: lastId, name, body });
  });
}
