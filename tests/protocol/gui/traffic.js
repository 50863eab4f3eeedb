// Watches and steers a page's requests, whether they go to a server or to the static site's worker.

export class HttpTraffic {
  #page;
  #requests = new Set();

  constructor(page) {
    this.#page = page;
    page.on("request", (request) => request.url().endsWith("/api/state") || this.#requests.add(request));
    for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => this.#requests.delete(request));
    page.on("domcontentloaded", () => this.#requests.clear()); // those of the last document may never end
  }

  /** Whether no request is under way but the long poll. */
  isQuiet() {
    return this.#requests.size === 0;
  }

  stub(name, answer) {
    return this.#page.route(`**/api/${name}`, (route) => route.fulfill({ json: { answer } }));
  }

  /** Holds these requests back until the function that it returns is called. */
  async hold(names) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await this.#page.route(new RegExp(`api/(${names.join("|")})`), (route) => released.then(() => route.continue()));
    return release;
  }

  onAnswer(listener) {
    this.#page.on("response", async (response) => listener((await response.json().catch(() => undefined))?.answer));
  }
}

/** It runs in the page. */
function watchWorker() {
  const traffic = (window.traffic = { pending: new Set(), stubs: {}, holds: [], held: [] });
  window.Worker = class extends Worker {
    constructor(...details) {
      super(...details);
      this.addEventListener("message", ({ data }) => {
        traffic.pending.delete(data.id);
        window.reportAnswer?.(data.result?.answer);
      });
    }

    postMessage(message) {
      const { id, name } = message;
      if (name && name !== "state") traffic.pending.add(id);
      const stubbed = () => new MessageEvent("message", { data: { id, result: { answer: traffic.stubs[name] } } });
      if (name in traffic.stubs) setTimeout(() => this.dispatchEvent(stubbed()));
      else if (traffic.holds.includes(name)) traffic.held.push(() => super.postMessage(message));
      else super.postMessage(message);
    }
  };
}

export class WorkerTraffic {
  #page;

  static async watch(page) {
    await page.addInitScript(watchWorker);
    return new WorkerTraffic(page);
  }

  constructor(page) {
    this.#page = page;
  }

  isQuiet() {
    return this.#page.evaluate(() => window.traffic.pending.size === 0);
  }

  async stub(name, answer) {
    const add = (stubs) => void Object.assign(window.traffic.stubs, stubs);
    await this.#page.addInitScript(add, { [name]: answer });
    await this.#page.evaluate(add, { [name]: answer });
  }

  async hold(names) {
    await this.#page.evaluate((holds) => (window.traffic.holds = holds), names);
    return () =>
      this.#page.evaluate(() => {
        window.traffic.holds = [];
        for (const send of window.traffic.held.splice(0)) send();
      });
  }

  onAnswer(listener) {
    return this.#page.exposeFunction("reportAnswer", listener);
  }
}
