// Games against engines and people, played on the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  audit,
  clickMove,
  downloaded,
  leave,
  openTab,
  playOut,
  playPlimilOut,
  press,
  sees,
  showing,
  square,
  visit,
} from "./browser.js";
import { EXAMPLE_PLAYER, Server, SETTE, TROUBLED_PLAYER } from "./server.js";

async function start(page) {
  await page.getByLabel("Pace").selectOption("No waiting");
  await press(page, "Start");
}

async function confirmRandomSetup(page) {
  await press(page, "Random");
  await press(page, "Confirm");
}

test("a whole game of Plimil, from the builder to the result, saved and opened again", async (t) => {
  const server = await Server.start(t);
  const page = await visit(t, server);
  await sees(page, "Play now");
  await audit(page, "home");
  await page.getByRole("link", { name: "Play an engine" }).click();
  await page.getByLabel("Level").fill("12");
  await audit(page, "new-game");
  await start(page);

  const confirm = page.getByRole("button", { name: "Confirm" });
  await sees(page, "24 slots to fill");
  await press(page, "Red 6 left");
  await press(page, "a4 bottom: empty");
  await sees(page, "5 left");
  await audit(page, "builder");
  await press(page, "a4 peg: small");
  await press(page, "Fill the rest");
  await sees(page, "Blue uses 5 large zone pegs but has only 4");
  assert.ok(await confirm.isDisabled());
  await press(page, "a4 peg: large");
  await confirm.click();

  let table = await server.table(({ position }) => position.phase === "move");
  assert.match(table.setups[0].token, /^a4=sB.R,/);
  await showing(page, table);
  await press(page, "Hint");
  await sees(page, "Best for Blue");
  await square(page, "c3").dragTo(square(page, "e5"));
  await showing(page, await server.table(({ moves }) => moves.length === 2 && moves[0].token.startsWith("c3e5:")));
  await press(page, "Take back");
  await showing(page, await server.table(({ moves }) => moves.length === 0));

  table = await playPlimilOut(page, server);
  await sees(page, /^(You win|Red wins|Draw)$/);
  await sees(page, "Blue's winning chances.");
  assert.equal(await page.locator(".setup [role=img]").count(), 24);
  await audit(page, "review");
  await openTab(page, "Engines");
  await press(page, "Log of Sette level 12");
  assert.match(await page.locator("pre").innerText(), /> setoption name Skill Level value 12\n[^]*< bestmove /);
  await audit(page, "log");
  await press(page, "Close");

  await openTab(page, "Keep");
  const file = await downloaded(page, "Download the game");
  assert.equal(JSON.parse(execFileSync(SETTE, ["stats", "--json", file])).games, 1);
  await page.getByRole("link", { name: "Open" }).click();
  await page.getByLabel("A saved game").setInputFiles(file);
  const opened = await server.table(({ id }) => id !== table.id);
  assert.deepEqual([opened.command, opened.result], [table.command, table.result]);
  await press(page, "First position");
  await page.keyboard.press("ArrowRight");
  await sees(page, /^Blue (jumped|captured|stepped)/);
  await leave(page);
});

test("a whole game of Jungle for three", async (t) => {
  const server = await Server.start(t);
  const page = await visit(t, server, "#new/jungle3");
  await start(page);
  let audited = false;
  const table = await playOut(page, server, async (moves, { moves: played }) => {
    const move =
      moves.find(({ coconut }) => coconut) ?? moves.findLast(({ kind }) => kind === "monkey") ?? moves.at(-1);
    const choose = (token) => page.locator(`.acts [data-key="${token}"]`).click();
    if (audited || played.length < 12) return choose(move.token);
    // Unless it rattles, the engines may take every one of its rolls.
    if (move.kind !== "monkey") return choose(move.kind === "wait" ? "rattle" : move.token);
    await page
      .locator(`[data-piece="0 ${move.from ?? "home"}"]`)
      .last()
      .click();
    await audit(page, "jungle");
    await page.locator(`[data-move="${move.token}"]`).click();
    audited = true;
  });
  assert.ok(audited);
  assert.equal(table.result.ending, "coconuts");
  await sees(page, "The first to bring home 3 coconuts wins.");
  await page.locator(".graph .course").nth(2).waitFor({ state: "attached" });
  await audit(page, "jungle-review");
  await leave(page);
});

test("a game against an engine of the player level, with Sette's analysis, and the next of a series", async (t) => {
  const server = await Server.start(t, ["--engine", EXAMPLE_PLAYER]);
  const page = await visit(t, server, "#new/plimil10");
  await start(page);
  await sees(page, "Example cannot play 'plimil10'");
  await page.getByLabel("Game", { exact: true }).selectOption("plimil");
  await start(page);
  await press(page, "Ask the engine");
  await press(page, "Confirm");
  await openTab(page, "Analysis");
  await page.getByLabel("Live analysis").check();
  await page.locator(".lines button").nth(2).waitFor();
  await audit(page, "analysis");
  await page.getByLabel("Live analysis").uncheck();
  const table = await playPlimilOut(page, server);
  assert.deepEqual(server.stored(table.id).players, ["You", "Example"]);
  assert.equal(table.result.at_fault, undefined);

  await openTab(page, "Engines");
  await press(page, "Settings of Example");
  await page.getByLabel("Engine", { exact: true }).selectOption("Sette");
  await press(page, "Apply");
  await press(page, "Next game of a series");
  await sees(page, "Red, fill your blocks in secret");
  const next = await server.table();
  assert.equal(next.terms.series[0] + next.terms.series[1], 1);
  assert.match(next.command, /^position fen /);
  await leave(page);
});

test("two people hand the screen over, one with a saved set-up and the keyboard alone", async (t) => {
  const server = await Server.start(t);
  const page = await visit(t, server, "#new/people", { reducedMotion: "no-preference" });
  await page.getByLabel("Clock").fill("30+5");
  await start(page);
  await press(page, "I am Blue");
  await press(page, "Random");
  await press(page, "Save");
  await page.getByLabel("Name").fill("<b>mine</b>");
  await page.keyboard.press("Enter");
  await sees(page, "Saved.");
  await press(page, "Confirm");
  await press(page, "I am Red");
  await press(page, "Saved…");
  await press(page, "<b>mine</b>");
  await press(page, "Confirm");
  await sees(page, "Hand the screen to Blue");
  const [blue, red] = server.stored((await server.table()).id).setups.map(({ move }) => move);
  assert.equal(
    /h5=(\w+)/.exec(red)[1],
    blue.slice(3, 7).replace(/[BR]/g, (colour) => (colour === "B" ? "R" : "B")),
  );
  assert.match(await square(page, "c3").getAttribute("aria-label"), /covered peg.*top unknown/);
  await audit(page, "hand-over");

  await page.getByRole("button", { name: "I am Blue" }).press("Enter");
  await sees(page, "Blue to move");
  assert.doesNotMatch(await square(page, "c3").getAttribute("aria-label"), /unknown/);
  await square(page, "b2").focus();
  for (const key of ["ArrowUp", "ArrowLeft", "Enter", "Enter"]) await page.keyboard.press(key);
  await sees(page, "Blue jumped from c3");
  await sees(page, "Hand the screen to Red");
  await page.keyboard.press("Tab");
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await sees(page, "Red resigned.");
  await leave(page);
});

test("a game survives a reload and a restart, and is downloaded as the player's own view", async (t) => {
  const server = await Server.start(t);
  const page = await visit(t, server);
  await press(page, "Play now");
  await sees(page, "Your move");
  await clickMove(page, { from: "c3", to: "e5" });
  const table = await server.table(({ moves }) => moves.length === 2);
  await page.reload();
  await showing(page, table);
  await openTab(page, "Keep");
  const file = await downloaded(page, "Download the game");
  const record = JSON.parse(readFileSync(file, "utf8"));
  assert.deepEqual([record.result, record.setups[0].move, record.setups[1].move], ["none", table.setups[0].token, "?"]);
  assert.deepEqual(page.faults, []);

  await server.stop("SIGKILL");
  await sees(page, "The server does not answer");
  const again = await Server.start(t, [], { state: server.state, port: server.link.port });
  await page.locator("#connection").waitFor({ state: "hidden" });
  page.faults = page.faults.filter((fault) => !fault.includes("net::ERR_"));
  await clickMove(page, table.position.picture.moves[0], table.position.picture.moves);
  await showing(page, await again.table(({ moves }) => moves.length === 4));

  await page.getByRole("link", { name: "Open" }).click();
  await page.getByLabel("A saved game").setInputFiles(file);
  await showing(page, table);
  await leave(page);
});

test("an engine's name stays text, and the game goes on after it dies", async (t) => {
  const server = await Server.start(t, ["--engine", TROUBLED_PLAYER]);
  const page = await visit(t, server, "#new");
  await page.getByText("Options").click();
  await page.getByLabel("Fault").selectOption("crash");
  assert.equal(await page.getByLabel("Book").count(), 0);
  await page.getByLabel("Name").fill("A guest");
  await start(page);
  await confirmRandomSetup(page);
  await sees(page, "Your move");
  await clickMove(page, { from: "c3", to: "e5" });
  await sees(page, "<img src=x onerror=alert(1)> has died");
  assert.equal(await page.locator("main img").count(), 0);
  await audit(page, "trouble");
  await press(page, "Let Sette take over");
  await showing(page, await server.table(({ moves }) => moves.length === 2));
  await leave(page);
});
