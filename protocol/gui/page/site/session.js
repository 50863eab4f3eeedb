// What `sette gui` is to the page: it answers requests, lets time pass and runs the engines. The rules and the referee
// are in the WebAssembly module, whose side of this is protocol/gui/browser/.
import { LazyEngine, THREADS } from "./engines.js";
import { HANDSHAKE } from "./handshake.js";
import startReferee from "./referee.js";

/** @import {Job} from "./engines.js" */
/** @import {Files} from "./files.js" */

const SHORTEST_PAUSE_MS = 2000;

export class Session {
  revision = 0;
  #files;
  #onChange;
  /** @type {{update: (message: object) => any} | undefined} */
  #referee;
  #players = [0, 1, 2, 3].map(() => new LazyEngine(THREADS));
  // The first keeps its tree. The second has one thread, so that a review always gives the same verdict.
  #analysts = { live: new LazyEngine(THREADS), seeded: new LazyEngine(1) };
  /** @type {Map<string, string[]>} */
  #logs = new Map();
  /** @type {{engine: LazyEngine} | undefined} */
  #search;
  #running = false;
  #timer = 0;
  #dueAt = Infinity;
  #paused = 0;

  /**
   * @param {Files} files
   * @param {() => void} onChange Is called when the game or a file may have changed.
   */
  constructor(files, onChange) {
    this.#files = files;
    this.#onChange = onChange;
  }

  async load() {
    this.#referee = await startReferee({ host: this.#hostFunctions() });
  }

  /** Begins from the files, as a server does that is started again. */
  start() {
    this.#running = true;
    const handshake = HANDSHAKE.map((line) => line.replace(/(?<=^option name Threads .*default )1/, `${THREADS}`));
    this.#update({ handshake });
  }

  stop() {
    this.#running = false;
    clearTimeout(this.#timer);
    for (const engine of this.#players) engine.quit();
    this.#search = undefined;
  }

  /**
   * @param {string} name
   * @param {string} body
   * @param {() => Promise<void>} untilRunning
   * @returns {Promise<{answer?: unknown, error?: string}>}
   */
  async respond(name, body, untilRunning) {
    const finished = [];
    for (;;) {
      while (!this.#running) await untilRunning();
      const { job, answer, error } = this.#update({ request: { name, body, finished } });
      if (!job) return { answer, error };
      finished.push({ job, transcript: await this.#analysts[job.live ? "live" : "seeded"].run(job) });
    }
  }

  /** The games' time stands still while the browser freezes this tab, which a tick that is long overdue shows. */
  #now() {
    const late = performance.now() - this.#dueAt;
    if (late > SHORTEST_PAUSE_MS) {
      this.#paused += late;
      this.#dueAt = Infinity;
    }
    return Math.floor(performance.now() - this.#paused);
  }

  /** @param {object} message */
  #update(message = {}) {
    if (!this.#running) return {};
    const now = this.#now();
    clearTimeout(this.#timer);
    const result = this.#referee?.update({ now, ...message });
    const wait = (result.due ?? Infinity) - now;
    this.#dueAt = performance.now() + wait;
    if (wait < Infinity) this.#timer = setTimeout(() => this.#update(), wait);
    this.revision = result.revision;
    this.#onChange();
    return result;
  }

  #hostFunctions() {
    const files = this.#files;
    return {
      read: files.read.bind(files),
      write: files.write.bind(files),
      list: files.list.bind(files),
      remove: files.remove.bind(files),
      play: this.#play.bind(this),
      cancel: () => {
        this.#search?.engine.quit();
        this.#search = undefined;
      },
      quit: () => this.#players.forEach((engine) => engine.quit()),
      log: (/** @type {string} */ game, /** @type {number} */ seat) => this.#logOf(game, seat).join("\n"),
      wake: () => void setTimeout(() => this.#update()),
    };
  }

  /**
   * @param {string} game
   * @param {number} seat
   */
  #logOf(game, seat) {
    const log = this.#logs.get(`${game} ${seat}`) ?? [];
    this.#logs.set(`${game} ${seat}`, log);
    return log;
  }

  /**
   * @param {string} game
   * @param {number} seat
   * @param {Job} job
   */
  async #play(game, seat, job) {
    const search = (this.#search = { engine: this.#players[seat] });
    let began = 0;
    const reply = await search.engine
      .run(job, { log: this.#logOf(game, seat), onStart: () => (began = this.#now()) })
      .then(
        (transcript) => ({ transcript, milliseconds: this.#now() - began }),
        (error) => ({ fault: error.message, had_started: began > 0 }),
      );
    if (search !== this.#search) return;
    this.#search = undefined;
    this.#update({ reply });
  }
}
