// The static site's engines, with and without the headers that allow threads.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { auditScreen, closePage, waitForText } from "../browser.js";
import { QUICK_SETTE, SETTE, YOU } from "../server.js";
import { ISOLATION } from "./file_host.js";
import { Site, siteWith } from "./site.js";

const countIn = (lines) => lines.at(-1).split(" ")[0];

/** It runs in the page. */
async function benchAndStop() {
  const { Engine } = await import(new URL("engine/browser.js", location.href).href);
  const engine = new Engine();
  const bench = await engine.run("bench");
  const search = engine.run("setoption name Threads value 2", "position startpos moves ? ?", "go infinite");
  engine.onLine((line) => line.startsWith("info depth") && engine.send("stop"));
  return { bench, search: await search };
}

/** It runs in the page, and counts the engine's workers that the page holds: after a search, and once it has ended. */
async function countWorkers() {
  const workers = new Set();
  globalThis.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (String(url).includes("/engine/")) workers.add(this); // the page starts the session's worker too
    }
    terminate() {
      super.terminate();
      workers.delete(this);
    }
  };
  const { Engine } = await import(new URL("engine/browser.js", location.href).href);
  const engine = new Engine();
  await engine.run("setoption name Threads value 2", "position startpos moves ? ?", "go nodes 20000");
  const running = workers.size;
  engine.terminate();
  return { running, left: workers.size };
}

for (const [kind, headers, module] of [
  ["no special headers", {}, "engine/sette.wasm"],
  ["isolation headers", ISOLATION, "engine/sette-threads.wasm"],
]) {
  test(`with ${kind} the engine counts the native bench, and a search can be stopped`, async (t) => {
    const page = await (await Site.start(t, [], { headers })).openTab();
    const { bench, search } = await page.evaluate(benchAndStop);
    assert.equal(countIn(bench), countIn(execFileSync(SETTE, ["bench"], { encoding: "utf8" }).trim().split("\n")));
    assert.match(search.at(-1), /^bestmove \w\d\w\d/);
    await closePage(page);
  });

  test(`with ${kind} a game is played by ${module}, whose log tells its threads`, async (t) => {
    const site = await Site.start(t, [], { headers });
    const { id: game } = await site.newGame([YOU, { ...QUICK_SETTE, options: { Ponder: "true" } }]);
    for (let turn = 0; turn < 3; ++turn) await site.play();
    await site.view(({ awaits_entry }) => awaits_entry);
    await site.call("resign", { game });
    const threads =
      headers === ISOLATION ? await site.page.evaluate(() => Math.min(navigator.hardwareConcurrency, 4)) : 1;
    assert.match(
      await site.call("engine-log", { game, seat: 1 }),
      new RegExp(`Threads value ${threads}\n[^]*< bestmove`),
    );
    const modules = new Set(site.host.requests.filter((path) => /^engine.*wasm$/.test(path)));
    assert.deepEqual([...modules], [threads > 1 ? module : "engine/sette.wasm"]);
  });
}

test("an engine that cannot have its memory does not start, and plays once it is given less", async (t) => {
  const site = await Site.start(t);
  const { id: game } = await site.newGame([{ ...QUICK_SETTE, options: { Hash: "4096" } }, YOU]);
  assert.match((await site.view(({ trouble }) => trouble)).trouble, /^could not be started/);
  await site.call("replace-engine", { game, seat: 0, player: QUICK_SETTE });
  await site.view(({ awaits_entry }) => awaits_entry);
});

test("the session's worker starts no worker itself, since Firefox can hang there", async (t) => {
  const site = await Site.start(t, [], { folder: siteWith("site/worker.js", "self.Worker = undefined;") });
  await site.newGame([QUICK_SETTE, YOU]);
  const { trouble } = await site.view((game) => game.trouble || game.awaits_entry);
  assert.ok(!trouble, trouble);
});

test("the page starts the workers of an engine's threads, and ends them with it", async (t) => {
  const folder = siteWith("engine/worker.js", "self.Worker = undefined;");
  const page = await (await Site.start(t, [], { folder, headers: ISOLATION })).openTab();
  const { running, left } = await page.evaluate(countWorkers);
  assert.ok(running >= 3, `two threads and the engine's own worker had only ${running}`);
  assert.equal(left, 0);
  await closePage(page);
});

test("what needs a server is absent, with a line on how to get it", async (t) => {
  const page = await (await Site.start(t)).openTab();
  await waitForText(page, "Install it, and run sette gui");
  assert.equal(await page.getByRole("link", { name: "Two devices" }).count(), 0);
  await auditScreen(page, "site-home");
  await page.getByRole("link", { name: "New" }).click();
  await page.getByLabel("Pace").waitFor();
  await waitForText(page, "Install it, and run sette gui");
  assert.equal(await page.getByLabel("device of their own").count(), 0);
  await closePage(page);
});
