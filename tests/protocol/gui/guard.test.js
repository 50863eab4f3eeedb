// The HTTP server: access control, limits on requests, start-up and shutdown. Every test uses its own loopback server.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { FAULTY_PLAYER, Server, SETTE, tempDir, waitUntil } from "./server.js";

const post = (headers, body = "{}") => ({
  method: "POST",
  body,
  headers: { "Content-Type": "application/json", ...headers },
});
const statusOf = async (server, path, options) => (await server.send(path, options)).status;

// Cookies are shared among a host's ports, so another program on this machine may have set this one.
const FOREIGN_COOKIE = `other=${"x".repeat(8300)}`;
// A server that wrongly waits for more input fails these tests, instead of hanging the suite.
const TIMEOUT = { timeout: 60_000 };

const rawHead = (server, requestLine) => `${requestLine}\r\nHost: ${server.link.host}\r\nConnection: close\r\n\r\n`;

/** Reads until the server closes the connection. */
async function readResponse(socket) {
  const [head, ...body] = Buffer.concat(await socket.toArray())
    .toString()
    .split("\r\n\r\n");
  return { status: Number(head.split(" ")[1]), text: body.join("\r\n\r\n") };
}

async function sendRaw(t, server, requestLine) {
  const socket = await server.connect(t);
  socket.write(rawHead(server, requestLine));
  return readResponse(socket);
}

const tokenCookie = async (server) => (await server.send(server.link.href)).headers["set-cookie"][0].split(";")[0];

function startupError(...flags) {
  const { status, stderr } = spawnSync(SETTE, ["gui", "--no-browser", "--state", tempDir(), ...flags], {
    encoding: "utf8",
    timeout: 60_000,
  });
  assert.equal(status, 2);
  return stderr;
}

test("the server listens on loopback alone, and refuses a foreign Host or Origin", async (t) => {
  const server = await Server.start(t);
  const port = Number(server.link.port).toString(16).toUpperCase().padStart(4, "0");
  const sockets = ["tcp", "tcp6"]
    .filter((kind) => existsSync(`/proc/net/${kind}`))
    .map((kind) => readFileSync(`/proc/net/${kind}`, "utf8"));
  assert.deepEqual(sockets.join("").match(new RegExp(`\\w+(?=:${port} \\S+ 0A )`, "g")), ["0100007F"]);

  const page = await server.send("/", { headers: { Host: `localhost:${server.link.port}` } });
  assert.match(page.headers["content-security-policy"], /default-src 'self'/);
  assert.equal(page.status, 200);
  assert.equal(await statusOf(server, "/api/lobby", post({ Origin: server.link.origin })), 200);
  for (const Host of [
    "foreign.invalid",
    `127.0.0.1.foreign.invalid:${server.link.port}`,
    "localhost@foreign.invalid",
  ]) {
    assert.equal(await statusOf(server, "/", { headers: { Host } }), 403);
  }
  for (const Origin of ["http://foreign.invalid", "null", "http://127.0.0.1:1"]) {
    assert.equal(await statusOf(server, "/api/lobby", post({ Origin })), 403);
  }
  assert.equal(await statusOf(server, "/api/lobby", post({ "Content-Type": "text/plain" })), 415);
  assert.equal(await statusOf(server, "/api/lobby"), 404);
});

test("with --listen every request needs the token of the printed link", async (t) => {
  const [server, other] = [
    await Server.start(t, ["--listen", "127.0.0.1"]),
    await Server.start(t, ["--listen", "127.0.0.1"]),
  ];
  assert.match(server.link.search, /^\?token=[0-9a-f]{32}$/);
  for (const path of ["/", "/main.js", "/?token=", `/${other.link.search}`])
    assert.equal(await statusOf(server, path), 403);
  assert.equal(await statusOf(server, "/api/lobby", post()), 403);

  const Cookie = await tokenCookie(server);
  assert.equal(await statusOf(server, "/api/lobby", post({ Cookie: `other=1; ${Cookie}` })), 200);
  assert.equal(await statusOf(server, "/api/lobby", post({ Cookie: Cookie.slice(0, -1) })), 403);
  assert.equal(await statusOf(server, "/api/lobby", post({ Cookie, Origin: "http://foreign.invalid" })), 403);
  assert.equal(await statusOf(server, "/", { headers: { Cookie, Host: "foreign.invalid" } }), 403);
});

test("the server limits a request's head and body, and survives malformed JSON", async (t) => {
  const server = await Server.start(t);
  const padded = (size) => "{}".padEnd(size);
  assert.equal(await statusOf(server, "/api/lobby", post({}, padded(4 << 20))), 200);
  assert.equal(await statusOf(server, "/api/lobby", post({ "Content-Length": (4 << 20) + 1 })), 413);
  assert.equal(await statusOf(server, "/api/lobby", post({ "Transfer-Encoding": "chunked" })), 411);
  assert.equal(await statusOf(server, "/api/lobby", post({ "Content-Encoding": "gzip" })), 411);
  const headers = Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`X-${i}`, "x".repeat(1000)]));
  assert.equal(await statusOf(server, "/", { headers }), 431);
  assert.equal(await statusOf(server, "/", { headers: { Range: "bytes=900000-,5-1000000" } }), 200);
  for (const body of [
    "",
    "[",
    "[".repeat(100_000),
    '{"terms":7}',
    '{"variant":"plimil","terms":{"mode":"play","players":[]}}',
  ]) {
    assert.ok(JSON.parse((await server.send("/api/new", post({ "Content-Length": body.length }, body))).text).error);
  }
  assert.equal((await server.call("games")).length, 0);
});

test("a request with an 8.3 KB cookie from another program is served", async (t) => {
  const server = await Server.start(t);
  assert.equal(await statusOf(server, "/", { headers: { Cookie: FOREIGN_COOKIE } }), 200);
  assert.equal(await statusOf(server, "/api/lobby", post({ Cookie: FOREIGN_COOKIE })), 200);
});

test("with --listen the token's cookie is found beside an 8.3 KB cookie from another program", async (t) => {
  const server = await Server.start(t, ["--listen", "127.0.0.1"]);
  assert.equal(await statusOf(server, server.link.href, { headers: { Cookie: FOREIGN_COOKIE } }), 200);
  const token = await tokenCookie(server);
  for (const Cookie of [`${FOREIGN_COOKIE}; ${token}`, `${token}; ${FOREIGN_COOKIE}`]) {
    assert.equal(await statusOf(server, "/", { headers: { Cookie } }), 200);
    assert.equal(await statusOf(server, "/api/lobby", post({ Cookie })), 200);
  }
  assert.equal(await statusOf(server, "/", { headers: { Cookie: FOREIGN_COOKIE } }), 403);
});

test("a request head over 32 KiB gets 431, with a body that names cookies as the cause", async (t) => {
  const server = await Server.start(t);
  const { status, text } = await server.send("/", { headers: { Cookie: `other=${"x".repeat(32 << 10)}` } });
  assert.equal(status, 431);
  assert.match(text, /cookies/);
});

test("a malformed request line gets 400 with a body, and the server goes on serving", TIMEOUT, async (t) => {
  const server = await Server.start(t);
  const { status, text } = await sendRaw(t, server, "this is not HTTP");
  assert.equal(status, 400);
  assert.match(text, /\S/);
  assert.equal(await statusOf(server, "/"), 200);
});

test("a HEAD request gets the page's headers and no body", TIMEOUT, async (t) => {
  const server = await Server.start(t);
  const [page, head] = [await server.send("/"), await server.send("/", { method: "HEAD" })];
  for (const name of ["content-type", "content-length", "content-security-policy"]) {
    assert.ok(page.headers[name], name);
    assert.equal(head.headers[name], page.headers[name]);
  }
  // An HTTP client would drop a stray body unseen.
  assert.deepEqual(await sendRaw(t, server, "HEAD / HTTP/1.1"), { status: 200, text: "" });
});

test("a POST with Expect: 100-continue is told to continue, and is served", TIMEOUT, async (t) => {
  const server = await Server.start(t);
  const { status, text } = await server.send("/api/games", post({ Expect: "100-continue", "Content-Length": 2 }));
  assert.equal(status, 200);
  assert.deepEqual(JSON.parse(text), { answer: [] });
});

test("a request head that arrives three bytes at a time is served", TIMEOUT, async (t) => {
  const server = await Server.start(t);
  const socket = await server.connect(t);
  for (const bytes of rawHead(server, "GET / HTTP/1.1").match(/[^]{1,3}/g)) {
    socket.write(bytes);
    await sleep(5);
  }
  assert.deepEqual(await readResponse(socket), { status: 200, text: (await server.send("/")).text });
});

test("a connection that sends nothing blocks neither other requests nor the exit on SIGTERM", TIMEOUT, async (t) => {
  const server = await Server.start(t);
  const idle = await server.connect(t);
  idle.on("error", () => {}).resume(); // the server's exit may reset it
  assert.equal(await statusOf(server, "/"), 200);
  assert.equal(await statusOf(server, "/api/lobby", post()), 200);
  assert.ok(idle.readable, "the requests were served only after the idle connection had closed");
  const signalled = performance.now();
  assert.equal(await server.stop("SIGTERM"), 0);
  assert.ok(performance.now() - signalled < 5000, "the server waited for the idle connection");
});

test("a PUT request gets 405", async (t) => {
  const server = await Server.start(t);
  for (const path of ["/", "/api/lobby"]) assert.equal(await statusOf(server, path, { ...post(), method: "PUT" }), 405);
});

test("the program sette-gui serves the page with the same flags as sette gui", async (t) => {
  const command = [join(dirname(SETTE), "sette-gui")];
  const server = await Server.start(t, ["--listen", "127.0.0.1", "--engine", FAULTY_PLAYER], { command });
  assert.equal(await statusOf(server, "/"), 403);
  const Cookie = await tokenCookie(server);
  assert.match((await server.send("/", { headers: { Cookie } })).text, /<title>Sette<\/title>/);
  const { answer } = JSON.parse((await server.send("/api/lobby", post({ Cookie }))).text);
  assert.equal(answer.engines.length, 2);
  assert.equal(await server.stop(), 0);
});

test("the API accepts no shell command and no file path from the page", async (t) => {
  const server = await Server.start(t);
  const file = join(server.state, "made");
  const refused = async (player) => {
    const terms = { mode: "play", players: [{ name: "You" }, { name: "It", engine: "Sette", ...player }] };
    return (await server.tryCall("new", { variant: "plimil", terms })).error;
  };
  assert.match(await refused({ engine: `touch '${file}'` }), /there is no engine/);
  for (const name of ["Debug Log File", "EvalFile", "VariantPath", "UCI_Variant"]) {
    assert.match(await refused({ options: { [name]: file } }), /has no numeric or choice option/);
  }
  for (const name of ["Hash", "Evaluator"]) {
    assert.match(await refused({ options: { [name]: `1\nsetoption name Debug Log File value ${file}` } }), /^option /);
  }
  for (const name of ["resume", "discard"])
    assert.match((await server.tryCall(name, { game: ".." })).error, /there is no game/);
  assert.equal(await statusOf(server, "/%2e%2e/setups.json"), 404);
  assert.ok(!existsSync(file) && existsSync(server.state));
});

test("a port in use, a bad port, a missing engine or a missing variant file stops sette gui with a one-line error", async (t) => {
  const { port } = (await Server.start(t)).link;
  assert.equal(
    startupError("--port", port),
    `sette: port ${port} is in use; choose another with --port, or --port 0 for any\n`,
  );
  assert.match(startupError("--port", "70000"), /^sette: --port: .*70000.*\n$/);
  assert.match(
    startupError("--port", "0", "--engine", "no-such-engine"),
    /^sette: engine 'no-such-engine': .*no such program\n$/,
  );
  assert.match(
    startupError("--port", "0", "--variant-path", "no-such.ini"),
    /^sette: file 'no-such.ini': No such file/,
  );
});

test("sette gui opens a browser unless --no-browser is given", async (t) => {
  const folder = tempDir();
  const opened = join(folder, "opened");
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" >> '${opened}'\n`, { mode: 0o700 });
  const env = { ...process.env, PATH: folder };
  await (await Server.start(t, ["--no-browser"], { env })).call("lobby");
  const server = await Server.start(t, [], { env });
  assert.equal(await waitUntil(() => existsSync(opened) && readFileSync(opened, "utf8")), `${server.link}\n`);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"]) {
  test(`${signal} ends the server and its engines`, async (t) => {
    const server = await Server.start(t, ["--engine", FAULTY_PLAYER]);
    const players = [{ name: "Sette", engine: "Sette", move_ms: 10 }, await server.faultyPlayer("silence")];
    const { id } = await server.newGame(players);
    await server.view(({ moves }) => moves.length === 1);
    await server.call("analyse", { game: id, ply: 3, lines: 1, milliseconds: 1 });
    const engines = server.engines();
    assert.equal(engines.length, 3);
    assert.equal(await server.stop(signal), signal === "SIGKILL" ? null : 0);
    const runs = (pid) => /State:\s+[^Z\s]/.test(spawnSync("cat", [`/proc/${pid}/status`]).stdout);
    await waitUntil(() => !engines.some(runs));
  });
}
