// Whom the server answers, what it takes, and how it starts and ends. All of it runs on loopback.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { FAULTY_PLAYER, Server, SETTE, tempDir, waitUntil } from "./server.js";

const post = (headers, body = "{}") => ({
  method: "POST",
  body,
  headers: { "Content-Type": "application/json", ...headers },
});
const statusOf = async (server, path, options) => (await server.send(path, options)).status;

function startupError(...flags) {
  const { status, stderr } = spawnSync(SETTE, ["gui", "--no-browser", "--state", tempDir(), ...flags], {
    encoding: "utf8",
    timeout: 60_000,
  });
  assert.equal(status, 2);
  return stderr;
}

test("it listens on loopback alone, and refuses a foreign Host or Origin", async (t) => {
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

  const [Cookie] = (await server.send(server.link.href)).headers["set-cookie"][0].split(";");
  assert.equal(await statusOf(server, "/api/lobby", post({ Cookie: `other=1; ${Cookie}` })), 200);
  assert.equal(await statusOf(server, "/api/lobby", post({ Cookie: Cookie.slice(0, -1) })), 403);
  assert.equal(await statusOf(server, "/api/lobby", post({ Cookie, Origin: "http://foreign.invalid" })), 403);
  assert.equal(await statusOf(server, "/", { headers: { Cookie, Host: "foreign.invalid" } }), 403);
});

test("it caps every part of a request, and survives what it cannot read", async (t) => {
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

test("it takes no command and no path from the page", async (t) => {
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

test("a port in use, and other faults at the start, get one clear line", async (t) => {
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

test("it opens a browser unless told not to", async (t) => {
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
    const [{ name }] = (await server.call("lobby")).engines;
    const players = [
      { name: "Sette", engine: "Sette", move_ms: 10 },
      { name, engine: name, options: { Fault: "silence" } },
    ];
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
