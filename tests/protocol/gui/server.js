// Starts the real `sette gui` on loopback, with a folder of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createConnection } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const SETTE = process.env.SETTE;
export const SITE = process.env.SETTE_SITE;
export const SERVER_ONLY = { skip: SITE && "the static site has no server, other engines or files" };
const python = (path) => `python3 '${fileURLToPath(new URL(path, import.meta.url))}'`;
export const EXAMPLE_PLAYER = python("../../../docs/examples/player.py");
export const FAULTY_PLAYER = python("faulty_player.py");
export const BLUE_SETUP =
  "a4=sBNR,a5=lNBB,b2=lRBN,b3=sBBN,b4=lNBN,c2=sBRN,c3=lBBR,c4=sBNB,d1=sBNN,d2=lRBN,d3=sBBR,e1=lNBB";
// These differ on every block and in their pegs, but SHARED_MOVES reveal the same from both.
export const RED_SETUPS = [
  "d8=lNRR,e6=sRRB,e7=lBRN,e8=sRNN,f5=sRNR,f6=lRRB,f7=sRBN,g5=lNRN,g6=sRRN,g7=lBRN,h4=lNRR,h5=sRNB",
  "d8=lRRN,e6=sRBR,e7=sRBN,e8=lNRN,f5=sRRN,f6=lBRR,f7=lBRN,g5=lNRB,g6=sRNR,g7=sRNN,h4=lRRN,h5=sRBN",
];
export const SHARED_MOVES = ["c3e5", "g5e3", "b4d6", "h4f2"];

const TEMP_ROOT = mkdtempSync(join(tmpdir(), "sette gui "));
process.once("exit", () => rmSync(TEMP_ROOT, { recursive: true, force: true }));
export const tempDir = () => mkdtempSync(join(TEMP_ROOT, "test "));

export const YOU = { name: "You" };
export const PEOPLE = [{ name: "Anna" }, { name: "Ben" }, { name: "Cara" }, { name: "Dan" }];
export const QUICK_SETTE = { name: "Sette", engine: "Sette", move_ms: 5, options: { Hash: "1" } };

/** A finished game of the folder `games`, which You played against Sette. */
export const gameFile = (name) => fileURLToPath(new URL(`games/${name}.jsonl`, import.meta.url));

/** Park and Miller's generator. It returns a function that picks one of its items. */
export function picker(seed) {
  let state = seed + 1000;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

/** The flags that give a server the variants of this text. */
export function withVariants(text) {
  const file = join(tempDir(), "variants.ini");
  writeFileSync(file, text);
  return ["--variant-path", file];
}

/** Whether `text` holds a player's set-up, or a FEN or picture with a counter that only that player has seen. */
export function leaks(text, builder, setup) {
  const inFen = new RegExp(`=${builder + 1}[BRN?]{0,2}[brn]`);
  const inPicture = new RegExp(`"builder":"${"BR"[builder]}","counters":"[BRN?]{0,2}[brn]`);
  return text.includes(setup) || inFen.test(text) || inPicture.test(text);
}

export async function waitUntil(condition) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(20)) {
    const value = await condition();
    if (value) return value;
  }
  assert.fail(`timed out: ${condition}`);
}

/** What a test does through the API. A subclass has `tryCall`. */
export class GuiClient {
  async call(name, body) {
    const { answer, error } = await this.tryCall(name, body);
    assert.equal(error, undefined);
    return answer;
  }

  /** Waits until the current game, as the page sees it, meets `condition`. */
  async view(condition = () => true) {
    return waitUntil(async () => {
      const { table: view } = await this.call("state");
      return view && condition(view) && view;
    });
  }

  async newGame(players, { variant = "plimil", mode = "play", fen, links, ...terms } = {}) {
    return (await this.call("new", { variant, fen, links, terms: { mode, players, ...terms } })).table;
  }

  async openGame(name) {
    return (await this.call("open", { variant: "plimil", text: readFileSync(gameFile(name), "utf8") })).table;
  }

  /** A player for `newGame` that fails as `fault` says. The server needs `--engine FAULTY_PLAYER`. */
  async faultyPlayer(fault) {
    const [{ name }] = (await this.call("lobby")).engines;
    return { name, engine: name, options: { Fault: fault } };
  }

  /** Plays the person's next token, which is a random one if none is given. */
  async play(token) {
    const { id, position } = await this.view((view) => view.awaits_entry);
    const place = { game: id, ply: position.ply };
    return (await this.call("move", { ...place, token: token ?? (await this.call("random", place)) })).table;
  }

  /** The same among several people, whoever is next taking the screen if need be. */
  async playInTurn(token) {
    const { id, position, awaits_hand_over } = await this.view((view) => view.awaits_entry || view.awaits_hand_over);
    if (awaits_hand_over) await this.call("take-screen", { game: id, seat: position.mover });
    return this.play(token);
  }
}

export class Server extends GuiClient {
  /** Every response's body, so that a test can search them for secrets. */
  responses = [];

  /** With SETTE_SITE set, the static site takes its place. */
  static async start(...details) {
    return SITE ? (await import("./site/site.js")).Site.start(...details) : Server.#spawn(...details);
  }

  static async #spawn(t, flags = [], { state = tempDir(), port = 0, env, command = [SETTE, "gui"] } = {}) {
    const server = new Server();
    const [program, ...subcommand] = command;
    const args = [...subcommand, "--port", `${port}`, "--state", state, ...(env ? [] : ["--no-browser"]), ...flags];
    server.state = state;
    server.flags = flags;
    server.process = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"], env });
    server.exited = once(server.process, "exit");
    t.after(() => server.stop());
    const [line] = await Promise.race([once(createInterface(server.process.stdout), "line"), server.exited]);
    server.link = new URL(/http\S+/.exec(line)[0]);
    server.credentials = { Cookie: `sette-${server.link.port}=${server.link.searchParams.get("token")}` };
    return server;
  }

  async stop(signal = "SIGTERM") {
    this.process.kill(signal);
    return (await this.exited)[0];
  }

  /** Stops the server, and starts another on its folder and port. */
  async restart(t, signal = "SIGTERM") {
    await this.stop(signal);
    return Server.start(t, this.flags, { state: this.state, port: this.link.port });
  }

  /** The ids of the stored games. */
  storedIds() {
    return readdirSync(join(this.state, "games"));
  }

  /** The process ids of the server's engines. */
  engines() {
    const tasks = `/proc/${this.process.pid}/task`;
    return readdirSync(tasks).flatMap((task) => readFileSync(`${tasks}/${task}/children`, "utf8").match(/\d+/g) ?? []);
  }

  /** A game's saved record, secrets included. */
  stored(id) {
    return JSON.parse(readFileSync(join(this.state, "games", id, "game.jsonl"), "utf8"));
  }

  send(path, { body, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const sent = request(new URL(path, this.link), { agent: false, ...options }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        this.responses.push(text);
        resolve({ status: response.statusCode, headers: response.headers, text });
      });
      sent.on("error", reject);
      if (options.headers?.Expect) sent.on("continue", () => sent.end(body));
      else sent.end(body);
    });
  }

  /** A TCP connection to the server, for requests that an HTTP client would not send. */
  async connect(t) {
    const socket = createConnection({ host: this.link.hostname, port: Number(this.link.port), noDelay: true });
    t.after(() => socket.destroy());
    await once(socket, "connect");
    return socket;
  }

  /** The same server, as one who has only that link's key. It keeps its own `responses`. */
  asGuest(key) {
    return Object.assign(Object.create(this), { credentials: { "Sette-Link": key }, responses: [] });
  }

  /** Returns `{answer}` or `{error}`. */
  async tryCall(name, body = {}) {
    const headers = { "Content-Type": "application/json", ...this.credentials };
    return JSON.parse((await this.send(`/api/${name}`, { method: "POST", headers, body: JSON.stringify(body) })).text);
  }
}
