// Starts the real `sette gui` on loopback, with a folder of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const SETTE = process.env.SETTE;
const python = (path) => `python3 '${fileURLToPath(new URL(path, import.meta.url))}'`;
export const EXAMPLE_PLAYER = python("../../../docs/examples/player.py");
export const TROUBLED_PLAYER = python("faulty_player.py");

const SCRATCH = mkdtempSync(join(tmpdir(), "sette gui "));
process.once("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));
export const scratch = () => mkdtempSync(join(SCRATCH, "test "));

export async function until(condition) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(20)) {
    const value = await condition();
    if (value) return value;
  }
  assert.fail(`timed out: ${condition}`);
}

export class Server {
  /** Every response's body, for tests of what must not be in any. */
  heard = [];

  static async start(t, flags = [], { state = scratch(), port = 0, env } = {}) {
    const server = new Server();
    const words = ["gui", "--port", `${port}`, "--state", state, ...(env ? [] : ["--no-browser"]), ...flags];
    server.state = state;
    server.process = spawn(SETTE, words, { stdio: ["ignore", "pipe", "inherit"], env });
    server.ended = once(server.process, "exit");
    t.after(() => server.stop());
    const [line] = await Promise.race([once(createInterface(server.process.stdout), "line"), server.ended]);
    server.link = new URL(/http\S+/.exec(line)[0]);
    return server;
  }

  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    return (await this.ended)[0];
  }

  /** The process numbers of its engines. */
  engines() {
    const tasks = `/proc/${this.process.pid}/task`;
    return readdirSync(tasks).flatMap((task) => readFileSync(`${tasks}/${task}/children`, "utf8").match(/\d+/g) ?? []);
  }

  /** All that it keeps of a game, secrets included. */
  stored(id) {
    return JSON.parse(readFileSync(join(this.state, "games", id, "game.jsonl"), "utf8"));
  }

  send(path, { body, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const sent = request(new URL(path, this.link), { agent: false, ...options }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        this.heard.push(text);
        resolve({ status: response.statusCode, headers: response.headers, text });
      });
      sent.on("error", reject).end(body);
    });
  }

  /** Gives `{answer}` or `{error}`. */
  async try(name, body = {}) {
    const headers = { "Content-Type": "application/json" };
    return JSON.parse((await this.send(`/api/${name}`, { method: "POST", headers, body: JSON.stringify(body) })).text);
  }

  async ask(name, body) {
    const { answer, error } = await this.try(name, body);
    assert.equal(error, undefined);
    return answer;
  }

  async table(condition = () => true) {
    return until(async () => {
      const { table } = await this.ask("state");
      return table && condition(table) && table;
    });
  }

  async begin(players, { variant = "plimil", mode = "play", fen, ...terms } = {}) {
    return (await this.ask("new", { variant, fen, terms: { mode, players, ...terms } })).table;
  }

  async play(token) {
    const { id, position } = await this.table((table) => table.awaits_entry);
    const place = { game: id, ply: position.ply };
    return (await this.ask("move", { ...place, token: token ?? (await this.ask("random", place)) })).table;
  }
}
