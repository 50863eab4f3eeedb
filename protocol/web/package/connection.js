// Sette's end of the package's API, for any kind of worker. browser.js and node.js each start one.

/**
 * @typedef {string | {path: string, data: string | Uint8Array}} Message A command, or a file to write.
 * @typedef {{post: (message: Message) => void, terminate: () => unknown}} Port
 * @typedef {{onLine: (line: string) => void, onEnd: (error: Error) => void}} PortListener
 * @typedef {{threads?: boolean}} Options `threads: false` chooses the single-threaded build even where threads exist.
 */

const SEARCH = /^\s*go\b(?!.*\bperft\b)/;

export class Connection {
  #port;
  /** @type {Set<(line: string) => void>} */
  #listeners = new Set();
  /** @type {Set<(error: Error) => void>} */
  #waiting = new Set();
  /** @type {Error | undefined} */
  #ended;
  /** @type {Promise<unknown>} */
  #lastRun = Promise.resolve();

  /** @param {(listener: PortListener) => Port} connect */
  constructor(connect) {
    this.#port = connect({
      onLine: (line) => [...this.#listeners].forEach((listener) => listener(line)),
      onEnd: (error) => this.#end(error),
    });
  }

  /**
   * Calls `listener` with each line that the engine prints. Returns a function that unsubscribes.
   * @param {(line: string) => void} listener
   */
  onLine(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Sends a command at once, as `stop` must be.
   * @param {string} command
   */
  send(command) {
    if (this.#ended) throw this.#ended;
    this.#port.post(command);
  }

  /**
   * Sends the commands once every earlier run has ended, and gives all that the engine prints until it has done them.
   * @param {...string} commands
   * @returns {Promise<string[]>}
   */
  run(...commands) {
    const run = this.#lastRun.then(() => this.#run(commands.flatMap((text) => text.split(/\r?\n/))));
    this.#lastRun = run.catch(() => {});
    return run;
  }

  /**
   * Makes a file for `EvalFile` or `VariantPath`. The engine sees no others.
   * @param {string} path
   * @param {string | Uint8Array} data
   */
  writeFile(path, data) {
    if (this.#ended) throw this.#ended;
    this.#port.post({ path, data });
  }

  /** Ends the engine at once. Any run that has not ended fails. */
  terminate() {
    this.#end(new Error("the engine was terminated"));
  }

  /** @param {string[]} commands */
  async #run(commands) {
    /** @type {string[]} */
    const lines = [];
    const unsubscribe = this.onLine((line) => lines.push(line));
    try {
      for (const command of commands) {
        if (SEARCH.test(command)) await this.#ask(command, "bestmove");
        else if (command.trim() === "isready") await this.#ask(command, "readyok");
        else this.send(command);
      }
      await this.#ask("isready", "readyok");
      lines.splice(lines.lastIndexOf("readyok"), 1);
      return lines;
    } finally {
      unsubscribe();
    }
  }

  /**
   * @param {string} command
   * @param {string} answer
   * @returns {Promise<void>}
   */
  #ask(command, answer) {
    return new Promise((resolve, reject) => {
      this.send(command);
      this.#waiting.add(reject);
      const unsubscribe = this.onLine((line) => {
        if (!line.startsWith(answer)) return;
        unsubscribe();
        this.#waiting.delete(reject);
        resolve();
      });
    });
  }

  /** @param {Error} error */
  #end(error) {
    this.#ended ??= error;
    this.#port.terminate();
    for (const reject of this.#waiting) reject(this.#ended);
    this.#waiting.clear();
  }
}
