// The static site in the folder SETTE_SITE, as a stand-in for a Server. Its calls are made in the tab that has the games.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

import { newContext, newPage } from "../launch.js";
import { GuiClient, SITE, tempDir, waitUntil } from "../server.js";
import { WorkerTraffic } from "../traffic.js";
import { FileHost } from "./file_host.js";

const IDLE = "#idle"; // no screen has this name, so the home screen shows and any other hash is a change

/** These two run in the page. */
async function callInPage([name, body]) {
  const { callApi } = await import(new URL("api.js", location.href).href);
  return callApi(name, body).then(
    (answer) => ({ answer }),
    (error) => ({ error: error.message }),
  );
}

async function readDatabase() {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("sette"));
  const store = database.transaction("files").objectStore("files");
  const [keys, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
  database.close();
  return Object.fromEntries(keys.map((key, i) => [key, files[i].text]));
}

/** The games of a server's state folder. */
function backupOf(state) {
  const textOf = (id) => readFileSync(join(state, "games", id, "game.jsonl"), "utf8");
  const games = readdirSync(join(state, "games")).map((id) => ({ id, text: textOf(id) }));
  return JSON.stringify({ sette_backup: 1, games, setups: {} });
}

/** A copy of the site in which `code` runs first in that file. */
export function siteWith(file, code) {
  const folder = tempDir();
  cpSync(SITE, folder, { recursive: true });
  writeFileSync(join(folder, file), `${code}\n${readFileSync(join(folder, file), "utf8")}`);
  return folder;
}

export class Site extends GuiClient {
  #t;
  #options;
  #variants;

  /** Of a server's flags it takes only a file of variants, which `newGame` then sends. */
  static async start(t, [flag, file] = [], { state, folder = SITE, headers, serviceWorkers = "block" } = {}) {
    if (flag && flag !== "--variant-path") throw new Error(`the site has nothing like ${flag}`);
    const site = Object.assign(new Site(), { host: await FileHost.start(folder, headers), serviceWorkers });
    t.after(() => site.host.stop());
    site.#t = t;
    site.#variants = file && readFileSync(file, "utf8");
    site.link = site.host.link;
    if (state) await site.call("import", { text: backupOf(state) });
    return site;
  }

  /** Another tab, which then gets the calls. */
  async openTab(place = IDLE) {
    this.context ??= await this.#newContext({});
    this.page = await newPage(this.context, this.link.origin);
    this.page.traffic = await WorkerTraffic.watch(this.page);
    await this.page.goto(new URL(place, this.link).href);
    return this.page;
  }

  /** The tab that made the calls so far goes to that place, if it is of the right kind, and so its game runs on. */
  async openPage(place, options) {
    if (this.context && !isDeepStrictEqual(options, this.#options)) await this.#moveTo(options);
    this.context ??= await this.#newContext(options);
    if (!place || this.page?.isClosed() || !this.page?.url().endsWith(IDLE)) return this.openTab(place);
    await this.page.locator(".home").waitFor();
    await this.page.evaluate(async (hash) => {
      await (await import(new URL("api.js", location.href).href)).sendCommand("state");
      location.hash = hash;
      // Unlike a first screen, a later one takes the focus once it shows.
      const screen = document.getElementById("screen");
      await new Promise((resolve) => (screen.focus = resolve));
      delete screen.focus;
    }, place);
    return this.page;
  }

  async restart() {
    if (!this.page.isClosed()) await this.page.reload();
    return this;
  }

  async storedIds() {
    return Object.keys(await this.#evaluate(readDatabase)).flatMap((key) => /^games\/(.+)\/game/.exec(key)?.[1] ?? []);
  }

  async stored(id) {
    return JSON.parse((await this.#evaluate(readDatabase))[`games/${id}/game.jsonl`]);
  }

  tryCall(name, body = {}) {
    return this.#evaluate(callInPage, [name, name === "new" ? { variant_text: this.#variants, ...body } : body]);
  }

  #newContext(options, storageState) {
    this.#options = options;
    return newContext(this.#t, { ...options, storageState, serviceWorkers: this.serviceWorkers });
  }

  async #moveTo(options) {
    const storageState = await this.context.storageState({ indexedDB: true });
    await this.context.close();
    this.context = await this.#newContext(options, storageState);
  }

  /** A page that is being loaded again is asked once more. */
  async #evaluate(work, argument) {
    if (!this.page || this.page.isClosed()) await this.openTab();
    const isReload = (error) => /context was destroyed|navigat/i.test(error.message);
    const attempt = () =>
      this.page.evaluate(work, argument).catch((error) => (isReload(error) ? null : Promise.reject(error)));
    return waitUntil(attempt);
  }
}
