// The engines' workers. A job is what protocol/gui/browser/engine_job.hpp makes.
import { RelayedEngine } from "./engine_relay.js";

/** @typedef {{setup: {files: Record<string, string>, commands: string[]}, commands: string[], live?: boolean}} Job */

const MAX_LOG_LINES = 5000;

/** Threads need shared memory, which only a page that is sent with certain headers has. */
export const THREADS = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, 4) : 1;

/** An engine that is started when it is first needed, and again after a fault or a change of settings. */
export class LazyEngine {
  /** @type {RelayedEngine | undefined} */
  #engine;
  #setup = "";
  #threads;
  /** @type {Promise<unknown>} */
  #lastJob = Promise.resolve();
  #quits = 0;

  /** @param {number} threads */
  constructor(threads) {
    this.#threads = threads;
  }

  /**
   * Jobs take turns.
   * @param {Job} job
   * @param {{log?: string[], onStart?: () => void}} listener `onStart` is called once the engine is ready.
   */
  run(job, listener = {}) {
    const quits = this.#quits;
    const run = this.#lastJob.then(() => (quits === this.#quits ? this.#run(job, listener) : []));
    this.#lastJob = run.catch(() => this.#end());
    return run;
  }

  /** Jobs that have not ended give no answer. */
  quit() {
    ++this.#quits;
    this.#end();
  }

  #end() {
    this.#engine?.terminate();
    this.#engine = undefined;
  }

  /**
   * @param {Job} job
   * @param {{log?: string[], onStart?: () => void}} listener
   */
  async #run({ setup, commands }, { log, onStart }) {
    if (JSON.stringify(setup) !== this.#setup) this.#end();
    this.#setup = JSON.stringify(setup);
    const isNew = !this.#engine;
    const engine = (this.#engine ??= new RelayedEngine(this.#threads > 1));
    if (isNew) {
      for (const [path, text] of Object.entries(setup.files)) engine.writeFile(path, text);
      const lines = await runLogged(engine, [`setoption name Threads value ${this.#threads}`, ...setup.commands], log);
      if (lines.some((line) => line.startsWith("info string error"))) throw new Error(lines.join(" "));
    }
    onStart?.();
    return runLogged(engine, commands, log);
  }
}

/**
 * @param {RelayedEngine} engine
 * @param {string[]} commands
 * @param {string[]} [log]
 */
async function runLogged(engine, commands, log = []) {
  const note = (/** @type {string} */ line) => log.push(`${new Date().toTimeString().slice(0, 8)} ${line}`);
  for (const command of commands) note(`> ${command}`);
  const lines = await engine.run(...commands);
  for (const line of lines) note(`< ${line}`);
  log.splice(0, log.length - MAX_LOG_LINES);
  return lines;
}
