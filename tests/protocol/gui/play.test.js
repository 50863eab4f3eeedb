// Games against engines and people, played on the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  auditScreen,
  clickButton,
  clickDownload,
  clickMove,
  closePage,
  openFile,
  openPage,
  openTab,
  playOut,
  playPlimilOut,
  square,
  waitForPosition,
  waitForText,
} from "./browser.js";
import { EXAMPLE_PLAYER, FAULTY_PLAYER, Server, SERVER_ONLY, SETTE, waitUntil } from "./server.js";

async function start(page) {
  await page.getByLabel("Pace").selectOption("No waiting");
  await clickButton(page, "Start");
}

async function confirmRandomSetup(page) {
  await clickButton(page, "Random");
  await clickButton(page, "Confirm");
}

test("a game of Plimil is played from the set-up builder to the result, then downloaded and reopened", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server);
  await waitForText(page, "Play now");
  await auditScreen(page, "home");
  await page.getByRole("link", { name: "Play an engine" }).click();
  await page.getByLabel("Level").fill("12");
  await auditScreen(page, "new-game");
  await start(page);

  const confirm = page.getByRole("button", { name: "Confirm" });
  await waitForText(page, "24 slots to fill");
  await clickButton(page, "Red 6 left");
  await clickButton(page, "a4 bottom: empty");
  await waitForText(page, "5 left");
  await auditScreen(page, "builder");
  await clickButton(page, "a4 peg: small");
  await clickButton(page, "Fill the rest");
  await waitForText(page, "Blue uses 5 large zone pegs but has only 4");
  assert.ok(await confirm.isDisabled());
  await clickButton(page, "a4 peg: large");
  await confirm.click();

  let view = await server.view(({ position }) => position.phase === "move");
  assert.match(view.setups[0].token, /^a4=sB.R,/);
  await waitForPosition(page, view);
  await clickButton(page, "Hint");
  await waitForText(page, "Best for Blue");
  await square(page, "c3").dragTo(square(page, "e5"));
  await waitForPosition(
    page,
    await server.view(({ moves }) => moves.length === 2 && moves[0].token.startsWith("c3e5:")),
  );
  await clickButton(page, "Take back");
  await waitForPosition(page, await server.view(({ moves }) => moves.length === 0));

  view = await playPlimilOut(page, server);
  await waitForText(page, /^(You win|Sette level 12 wins|Draw)$/);
  await waitForText(page, "Blue's winning chances.");
  assert.equal(await page.locator(".setup [role=img]").count(), 24);
  await auditScreen(page, "review");
  await openTab(page, "Engines");
  await clickButton(page, "Log of Sette level 12");
  assert.match(await page.locator("pre").innerText(), /> setoption name Skill Level value 12\n[^]*< bestmove /);
  await auditScreen(page, "log");
  await clickButton(page, "Close");

  await openTab(page, "Keep");
  const file = await clickDownload(page, "Download the game");
  assert.equal(JSON.parse(execFileSync(SETTE, ["stats", "--json", file])).games, 1);
  await server.call("discard", { game: view.id });
  await openFile(page, file);
  const opened = await server.view(({ id }) => id !== view.id);
  assert.deepEqual([opened.command, opened.result], [view.command, view.result]);
  await clickButton(page, "First position");
  await page.keyboard.press("ArrowRight");
  await waitForText(page, /^Blue (jumped|captured|stepped)/);
  await closePage(page);
});

test("a three-player game of Jungle is played to the end and reviewed", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server, "#new/jungle3");
  await start(page);
  let audited = false;
  const view = await playOut(page, server, async (moves, { moves: played }) => {
    const move =
      moves.find(({ coconut }) => coconut) ?? moves.findLast(({ kind }) => kind === "monkey") ?? moves.at(-1);
    const choose = (token) => page.locator(`.move-buttons [data-key="${token}"]`).click();
    if (audited || played.length < 12) return choose(move.token);
    // Unless the person rattles too, the engines may steal every roll, and no monkey would ever be clicked.
    if (move.kind !== "monkey") return choose(move.kind === "wait" ? "rattle" : move.token);
    await page
      .locator(`[data-piece="0 ${move.from ?? "home"}"]`)
      .last()
      .click();
    await auditScreen(page, "jungle");
    await page.locator(`[data-move="${move.token}"]`).click();
    audited = true;
  });
  assert.ok(audited);
  assert.equal(view.result.ending, "coconuts");
  await waitForText(page, "The first to bring home 3 coconuts wins.");
  await page.locator(".graph .series").nth(2).waitFor({ state: "attached" });
  await auditScreen(page, "jungle-review");
  await closePage(page);
});

test("the page offers the rulebook's endings, says how they differ, and explains a draw by them", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server, "#new/people");
  await waitForText(page, "the leader also wins by repetition");
  await page.getByLabel("Game", { exact: true }).selectOption("plimil-book");
  await waitForText(page, "As in the rulebook, only the rule of 7 wins");
  await auditScreen(page, "new-game-book");
  const { position } = await server.call("sandbox", { variant: "plimil", moves: ["?", "?", "d3d5:sB", "f5e4x:sRsR"] });
  const { table } = await server.call("open", { variant: "plimil-book", text: position.fen.replace(/2 0$/, "400 0") });
  assert.deepEqual([table.position.picture.counts.R, table.result.leaders], [13, [0, 1]]);
  await page.goto(new URL("#game", page.url()).href);
  await waitForText(page, "The limit of moves was reached, and only the rule of 7 wins.");
  await closePage(page);
});

test("a game against the example engine has live analysis, and continues as a series", SERVER_ONLY, async (t) => {
  const server = await Server.start(t, ["--engine", EXAMPLE_PLAYER]);
  const page = await openPage(t, server, "#new/plimil10");
  assert.equal(await page.getByLabel("Played by").last().inputValue(), "Sette");
  await page.getByLabel("Game", { exact: true }).selectOption("plimil");
  await start(page);
  await clickButton(page, "Ask the engine");
  await clickButton(page, "Confirm");
  await openTab(page, "Analysis");
  await page.getByLabel("Live analysis").check();
  await page.locator(".lines button").nth(2).waitFor();
  await auditScreen(page, "analysis");
  await page.getByLabel("Live analysis").uncheck();
  const view = await playPlimilOut(page, server);
  assert.deepEqual(server.stored(view.id).players, ["You", "Example"]);
  assert.equal(view.result.at_fault, undefined);

  await openTab(page, "Engines");
  await clickButton(page, "Settings of Example");
  await page.getByLabel("Engine", { exact: true }).selectOption("Sette");
  await clickButton(page, "Apply");
  await clickButton(page, "Next game of a series");
  await waitForText(page, "Red, fill your blocks in secret");
  const next = await server.view();
  assert.equal(next.terms.series[0] + next.terms.series[1], 1);
  assert.match(next.command, /^position fen /);
  await closePage(page);
});

test("two people hand the screen over, one with a saved set-up and the keyboard alone", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server, "#new/people", { reducedMotion: "no-preference" });
  await page.getByLabel("Clock").fill("30+5");
  await start(page);
  await clickButton(page, "I am Blue");
  await clickButton(page, "Random");
  await clickButton(page, "Save");
  await page.getByLabel("Name").fill("<b>mine</b>");
  await page.keyboard.press("Enter");
  await waitForText(page, "Saved.");
  const { setup: blue } = await server.call("load-setup", { name: "<b>mine</b>" });
  const { id, terms } = await server.view();
  await server.call("resign", { game: id, seat: 0 });
  await clickButton(page, "Play again");
  assert.deepEqual((await server.view((view) => view.id !== id)).terms, terms);
  await clickButton(page, "I am Blue");
  await confirmRandomSetup(page);
  await clickButton(page, "I am Red");
  await clickButton(page, "Saved…");
  await clickButton(page, "<b>mine</b>");
  await clickButton(page, "Confirm");
  await waitForText(page, "Hand the screen to Blue");
  const red = (await server.stored((await server.view()).id)).setups[1].move;
  assert.equal(
    /h5=(\w+)/.exec(red)[1],
    blue.slice(3, 7).replace(/[BR]/g, (colour) => (colour === "B" ? "R" : "B")),
  );
  assert.match(await square(page, "c3").getAttribute("aria-label"), /covered peg.*top unknown/);
  await auditScreen(page, "hand-over");

  await page.getByRole("button", { name: "I am Blue", disabled: false }).press("Enter");
  await waitForText(page, "Blue to move");
  assert.doesNotMatch(await square(page, "c3").getAttribute("aria-label"), /unknown/);
  await square(page, "b2").focus();
  for (const key of ["ArrowUp", "ArrowLeft", "Enter", "Enter"]) await page.keyboard.press(key);
  await waitForText(page, "Blue jumped from c3");
  await waitForText(page, "Hand the screen to Red");
  await page.keyboard.press("Tab");
  await clickButton(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await waitForText(page, "Red resigned.");
  await closePage(page);
});

test("a game survives a reload and a restart, and is downloaded as the player's own view", SERVER_ONLY, async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server);
  await clickButton(page, "Play now");
  await waitForText(page, "Your move");
  await clickMove(page, { from: "c3", to: "e5" });
  const view = await server.view(({ moves }) => moves.length === 2);
  await page.reload();
  await waitForPosition(page, view);
  await openTab(page, "Keep");
  const file = await clickDownload(page, "Download the game");
  const record = JSON.parse(readFileSync(file, "utf8"));
  assert.deepEqual([record.result, record.setups[0].move, record.setups[1].move], ["none", view.setups[0].token, "?"]);
  assert.deepEqual(page.errors, []);

  await server.stop("SIGKILL");
  await waitForText(page, "The server does not answer");
  const again = await Server.start(t, [], { state: server.state, port: server.link.port });
  await page.locator("#connection").waitFor({ state: "hidden" });
  page.errors = page.errors.filter((error) => !error.includes("net::ERR_"));
  await clickMove(page, view.position.picture.moves[0], view.position.picture.moves);
  await waitForPosition(page, await again.view(({ moves }) => moves.length === 4));

  await page.getByRole("link", { name: "Open" }).click();
  await page.getByLabel("A saved game").setInputFiles(file);
  await waitForPosition(page, view);
  await closePage(page);
});

test(
  "an engine that is asked to think on the opponent's time is told Ponder, and ends with the game",
  SERVER_ONLY,
  async (t) => {
    const server = await Server.start(t);
    const page = await openPage(t, server, "#new");
    await page.getByText("Options").click();
    await page.getByLabel("Think on the opponent's time").check();
    await start(page);
    await confirmRandomSetup(page);
    await waitForText(page, "Your move");
    await clickMove(page, { from: "c3", to: "e5" });
    const { id } = await server.view(({ moves }) => moves.length === 2);
    assert.match(readFileSync(join(server.state, "games", id, "player2.log"), "utf8"), /name Ponder value true/);
    const [engine] = server.engines();
    await server.call("resign", { game: id });
    await waitUntil(() => !server.engines().includes(engine));
    await closePage(page);
  },
);

test(
  "markup in an engine's name is shown as text, and Sette can replace an engine that crashes",
  SERVER_ONLY,
  async (t) => {
    const server = await Server.start(t, ["--engine", FAULTY_PLAYER]);
    const page = await openPage(t, server, "#new");
    await page.getByText("Options").click();
    await page.getByLabel("Fault").selectOption("crash");
    assert.equal(await page.getByLabel("Book").count(), 0);
    await page.getByLabel("Name").fill("A guest");
    await start(page);
    await confirmRandomSetup(page);
    await waitForText(page, "Your move");
    await clickMove(page, { from: "c3", to: "e5" });
    await waitForText(page, "<img src=x onerror=alert(1)> has died");
    assert.equal(await page.locator("main img").count(), 0);
    await auditScreen(page, "trouble");
    await clickButton(page, "Let Sette take over");
    await waitForPosition(page, await server.view(({ moves }) => moves.length === 2));
    await closePage(page);
  },
);
