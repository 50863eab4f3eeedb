// Starts the WebAssembly module on this thread.

/**
 * @typedef {object} Module
 * @property {(bytes: Uint8Array) => void} write No bytes mean the end of the input.
 * @property {{mkdirTree: (path: string) => void, writeFile: (path: string, data: string | Uint8Array) => void}} FS
 * @typedef {{onLine: (line: string) => void, onExit: () => void}} ModuleListener
 */

/**
 * @param {boolean} threads They need shared memory.
 * @param {ModuleListener} listener
 * @returns {Promise<Module>}
 */
export async function startModule(threads, listener) {
  const { default: start } = await (threads ? import("./sette-threads.js") : import("./sette.js"));
  return start({ ...listener });
}

/**
 * @param {Module} module
 * @param {import("./connection.js").Message} message
 */
export function deliver(module, message) {
  if (typeof message === "string") return module.write(new TextEncoder().encode(`${message}\n`));
  module.FS.mkdirTree(`/${message.path}`.replace(/[^/]*$/, ""));
  module.FS.writeFile(message.path, message.data);
}
