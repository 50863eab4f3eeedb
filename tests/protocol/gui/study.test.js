// The real board, the editor and stored games, on the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import {
  auditScreen,
  clickButton,
  clickDownload,
  clickMove,
  closePage,
  openPage,
  openTab,
  press,
  square,
  testOnEachDevice,
  waitForPosition,
  waitForText,
} from "./browser.js";
import { BLUE_SETUP, QUICK_SETTE, Server, SETTE, tempDir, YOU } from "./server.js";

async function enter(page, from, to, outcome) {
  await clickMove(page, { from, to });
  await page.getByRole("button", { name: outcome }).first().click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("real-board mode gives advice, refuses an impossible outcome and accepts corrections", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server, "#board");
  await clickButton(page, "Begin");
  await clickButton(page, "Saved…");
  await page.getByLabel("Or paste one").fill(BLUE_SETUP);
  await clickButton(page, "Use it");
  await clickButton(page, "Confirm");
  await waitForText(page, "Best for Blue");

  await clickMove(page, { from: "c3", to: "e5" });
  await page.getByText("Something else").click();
  await page.getByLabel("The block from c3 shows").selectOption("Neutral");
  await clickButton(page, "Enter");
  await waitForText(page, "the counter that the block from c3 shows on e5 is known to be blue");
  await auditScreen(page, "impossible-entry");
  await page.getByRole("button", { name: "stays Blue" }).click();
  await waitForText(page, "Enter Red's move");
  await enter(page, "g5", "e3", "turns Neutral; the peg on g5 is small");
  await waitForText(page, "Best for Blue");
  await auditScreen(page, "real-board");

  await clickButton(page, "Previous move");
  await waitForText(page, "replaces move 2, g5–e3");
  await enter(page, "g5", "e3", "stays Red; the peg on g5 is large");
  await clickButton(page, "Correct my set-up");
  await clickButton(page, "I have forgotten it");
  await waitForText(page, "Enter your move");
  assert.equal((await server.view()).command, "position startpos moves ? ? c3e5:lB g5e3:lR");
  await closePage(page);
});

test("real-board mode joins a game in progress through the position editor", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server, "#board");
  await page.getByLabel("Begin at").selectOption("Mid-game");
  await square(page, "c3").click();
  await waitForText(page, "There are 23 blocks on the board, and the game has 24.");
  await clickButton(page, "Neutral");
  await square(page, "e5").click();
  await waitForText(page, "The peg on c3 needs its size");
  await auditScreen(page, "join");
  await clickButton(page, "Small peg");
  await square(page, "c3").click();
  await waitForText(page, "This position is possible.");
  await page.getByLabel("To move").selectOption("Red");
  await clickButton(page, "Begin");
  await waitForText(page, "Best for Red");
  assert.match((await server.view()).position.fen, /\/\.\?SSLSL\.\/.*,e5=1\?N\?,.* r ne /);
  await square(page, "f5").click();
  await square(page, "e4").click();
  await waitForText(page, "Turn anticlockwise");
  await auditScreen(page, "chooser");
  await closePage(page);
});

testOnEachDevice(
  "a real board has the book's endings, and its drawn position can be edited later",
  async (t, device) => {
    const server = await Server.start(t);
    const page = await openPage(t, server, "#board", device);
    await page.getByLabel("Begin at").selectOption("Mid-game");
    await waitForText(page, "This position is possible.");
    await clickButton(page, "Begin");
    await waitForText(page, "Best for Blue");
    const { id, variant } = await server.play("d3d5:sB");
    assert.equal(variant.name, "plimil-book");
    await waitForText(page, "Best for Red"); // or the move may redraw the panel under the next tap

    await clickButton(page, "Edit the position");
    await clickButton(page, "Large peg");
    await press(square(page, "g7"));
    await waitForText(page, "This position is possible.");
    await auditScreen(page, "edit-start");
    await clickButton(page, "Use this position");
    const edited = await server.view(
      ({ position }) => position.picture.pegs.find((peg) => peg.square === "g7").size === "l",
    );
    assert.deepEqual([edited.id, edited.moves.map(({ token }) => token)], [id, ["d3d5:sB"]]);
    await waitForPosition(page, edited);
    await closePage(page);
  },
);

test("real-board mode accepts the dice of a game of Jungle", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server, "#board");
  await page.getByLabel("Game", { exact: true }).selectOption("jungle");
  await clickButton(page, "Begin");
  await page.getByLabel("Third").selectOption("6");
  await auditScreen(page, "jungle-roll");
  await clickButton(page, "Enter the roll");
  await waitForText(page, "Best for Blue");
  assert.equal((await server.view()).command, "position startpos moves roll:1116");
  await closePage(page);
});

test("an edited board is played on at once, and downloaded as a variant file", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server, "#editor");
  await clickButton(page, "a1: No peg");
  await page.getByLabel("A small peg shows").selectOption("middle");
  await waitForText(page, "“A large peg shows”: it must differ from “A small peg shows”");
  await page.getByLabel("A small peg shows").selectOption("bottom");
  await clickButton(page, "Blue starts");
  await clickButton(page, "a1: Large peg");
  await waitForText(page, "with 13 blocks a side");
  await auditScreen(page, "editor");
  const file = await clickDownload(page, "Download");
  const other = await Server.start(t, ["--variant-path", file]);
  const { definition } = (await other.newGame([YOU, QUICK_SETTE], { variant: "my-board" })).variant;
  assert.deepEqual([definition.blue, definition.small_shows], ["a1 a5 c4 d3 e1", "bottom"]);

  await clickButton(page, "Play on it");
  await clickButton(page, "Start");
  await clickButton(page, "Ask the engine");
  await clickButton(page, "Confirm");
  await waitForText(page, "Your move");
  assert.match(await square(page, "h8").getAttribute("aria-label"), /Red block on a large peg/);
  await closePage(page);
});

test("the Open screen reads a match file in UTF-16 with CRLF, a pasted FEN and a pasted move list", async (t) => {
  const server = await Server.start(t);
  const file = join(tempDir(), "match.jsonl");
  execFileSync(SETTE, ["match", "--variant", "plimil10", "--games", "4", "--each", "nodes=5", "--out", file], {
    stdio: "ignore",
  });
  const text = readFileSync(file, "utf8");
  writeFileSync(file, `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`, "utf16le");
  const page = await openPage(t, server, "#open");
  await page.getByLabel("A saved game").setInputFiles(file);
  await waitForText(page, "Find among 4 games");
  await auditScreen(page, "open");
  await page.getByRole("button", { name: "Game 3:" }).click();
  const view = await server.view();
  assert.deepEqual(
    view.moves.map(({ token }) => token),
    JSON.parse(text.split("\n")[2]).moves.map(({ move }) => move),
  );
  await waitForPosition(page, view);
  await openTab(page, "Keep");
  await auditScreen(page, "keep");

  for (const label of ["Move list", "FEN"]) {
    const copied = await page.getByLabel(label, { exact: true }).inputValue();
    await page.getByRole("link", { name: "Open" }).click();
    await page.getByLabel("Or paste").fill("? ? c3c9");
    await clickButton(page, "Open");
    await waitForText(page, "Move 'c3c9'");
    await page.getByLabel("Or paste").fill(copied);
    await page.getByLabel("Its game").selectOption("plimil10");
    await clickButton(page, "Open");
    await waitForPosition(page, view);
  }
  await page.getByRole("link", { name: "Sette" }).click();
  await page.locator(".saved-game").nth(2).waitFor();
  await closePage(page);
});

test("the Open screen lists the games of a PGN file, shows a comment as text, and downloads the game as it came", async (t) => {
  const server = await Server.start(t);
  const file = fileURLToPath(new URL("../match/format-1.pgn", import.meta.url));
  const page = await openPage(t, server, "#open");
  await page.getByLabel("A saved game").setInputFiles(file);
  await waitForText(page, "Find among 5 games");
  await page.getByRole("button", { name: 'Game 2: Zoë – Ben "B" Hill, 0-1' }).click();
  await waitForText(page, "Zoë resigned.");
  await openTab(page, "Moves");
  await page.locator(".moves button").nth(1).click();
  await waitForText(page, "<b>Too early</b>, I think.");
  const variations = await page.locator(".moves > .variation").allInnerTexts();
  assert.equal(variations.length, 2);
  assert.match(variations[0], /g5–e3.*d3–d5.*and so on/s);
  assert.match(variations[1], /f5–f3/);
  await auditScreen(page, "comment");
  await openTab(page, "Keep");
  const text = readFileSync(await clickDownload(page, "Download as PGN"), "utf8");
  assert.ok(text.includes("Too early") && readFileSync(file, "utf8").includes(text));

  await page.getByRole("link", { name: "Open" }).click();
  await page.getByLabel("Or paste").fill("{Agreed.} ? ? 1. c3e5:lB ½-½");
  await clickButton(page, "Open");
  await waitForText(page, "The game was adjudicated.");
  await closePage(page);
});
