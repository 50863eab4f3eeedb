// Prints the site's size, the time from a cold visit to a game, and the search's speed beside the program's.
// Run it on a quiet machine: SETTE=build/sette SETTE_SITE=dist/site node tests/protocol/gui/site/measure.js
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { gameFile, SETTE, SITE } from "../server.js";
import { ISOLATION } from "./file_host.js";
import { Site } from "./site.js";

const ROUNDS = 7;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** Searches of a stored game's positions, each with a new tree. */
function searches() {
  const { setups, moves } = JSON.parse(readFileSync(gameFile("lost-at-move-47"), "utf8"));
  const tokens = [...setups, ...moves].map(({ move }) => move);
  return [2, 10, 18, 26, 34, 42].flatMap((ply) => [
    "ucinewgame",
    `position startpos moves ${tokens.slice(0, ply).join(" ")}`,
    "go nodes 100000",
  ]);
}

function simulationsPerSecond(lines) {
  const finals = lines.filter((_, i) => lines[i + 1]?.startsWith("bestmove"));
  const total = (name) => finals.reduce((sum, line) => sum + Number(new RegExp(` ${name} (\\d+)`).exec(line)[1]), 0);
  return (1000 * total("nodes")) / total("time");
}

/** It runs in the page, since Playwright would add its own waits. */
function playAtOnce() {
  let pressed = false;
  window.firstTurn = new Promise((resolve) => {
    new MutationObserver(() => {
      const button = document.querySelector('[data-key="Play now"]');
      if (button && !pressed) button.click();
      pressed ||= Boolean(button);
      if (document.body?.textContent.includes("Your move")) resolve(performance.now());
    }).observe(document, { childList: true, subtree: true });
  });
}

test("size", (t) => {
  const paths = JSON.parse(/FILES = (.*);/.exec(readFileSync(join(SITE, "service_worker.js"), "utf8"))[1]);
  const sizes = paths.map((path) => gzipSync(readFileSync(join(SITE, path === "./" ? "index.html" : path))).length);
  t.diagnostic(`${(sizes.reduce((a, b) => a + b) / 1e6).toFixed(2)} MB with gzip, in ${paths.length} files`);
});

test("cold visit", async (t) => {
  const times = [];
  for (let round = 0; round < ROUNDS; ++round) {
    const site = await Site.start(t, [], { serviceWorkers: "allow" });
    await site.openTab("icon.svg");
    await site.context.addInitScript(playAtOnce);
    times.push(await (await site.openTab("")).evaluate(() => window.firstTurn));
    await site.context.close();
  }
  t.diagnostic(
    `${median(times).toFixed(0)} ms from the visit to the player's first move, and ${Math.max(...times).toFixed(0)} at worst`,
  );
});

for (const [build, headers] of Object.entries({ "no headers": {}, "isolation headers": ISOLATION })) {
  test(`speed with ${build}`, async (t) => {
    const page = await (await Site.start(t, [], { headers })).openTab();
    const commands = ["setoption name Seed value 1", "setoption name CPU value avx2", ...searches()];
    const inPage = async (list) => {
      window.engine ??= new (await import(new URL("engine/browser.js", location.href).href)).Engine();
      return window.engine.run(...list);
    };
    const ratios = [];
    for (let round = 0; round < ROUNDS; ++round) {
      const native = execFileSync(SETTE, { input: `${commands.join("\n")}\n`, encoding: "utf8" }).split("\n");
      ratios.push(simulationsPerSecond(await page.evaluate(inPage, commands)) / simulationsPerSecond(native));
    }
    t.diagnostic(
      `${median(ratios).toFixed(2)} of one native AVX2 thread, from ${ratios[0].toFixed(2)} to ${ratios.at(-1).toFixed(2)}`,
    );
  });
}
