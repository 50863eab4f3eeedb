// Firefox sometimes hangs a worker that starts another, so the page starts the workers of the engine's threads, and
// relays their messages.

/** @typedef {{url: string, options: WorkerOptions, port: MessagePort}} SubworkerRequest */

/**
 * Takes the place of `Worker` in the engine's worker. It has only what Emscripten's threads use.
 * @param {string | URL} url
 * @param {WorkerOptions} options
 */
export function Subworker(url, options) {
  const { port1: port, port2: pagesPort } = new MessageChannel();
  postMessage({ url: String(url), options, port: pagesPort }, { transfer: [pagesPort] });
  // Emscripten ends its workers only as the engine quits, and then the page ends them all.
  return Object.assign(port, { terminate: () => port.close() });
}

/**
 * The page's end.
 * @param {SubworkerRequest} request
 */
export function startSubworker({ url, options, port }) {
  const worker = new Worker(url, options);
  worker.onmessage = ({ data }) => port.postMessage(data);
  port.onmessage = ({ data }) => worker.postMessage(data);
  return worker;
}
