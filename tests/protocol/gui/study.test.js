// The real board, the lessons, the editor and stored games, on the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { LESSONS } from "../../../protocol/gui/page/plimil/learn/lessons.js";
import { audit, clickMove, downloaded, leave, openTab, press, sees, showing, square, visit } from "./browser.js";
import { scratch, Server, SETTE } from "./server.js";

const SETUP = "a4=sBNR,a5=lNBB,b2=lRBN,b3=sBBN,b4=lNBN,c2=sBRN,c3=lBBR,c4=sBNB,d1=sBNN,d2=lRBN,d3=sBBR,e1=lNBB";

async function enter(page, from, to, outcome) {
  await clickMove(page, { from, to });
  await page.getByRole("button", { name: outcome }).first().click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("beside a real board: advice, an impossible entry, and corrections", async (t) => {
  const server = await Server.start(t);
  const page = await visit(t, server, "#board");
  await press(page, "Begin");
  await press(page, "Saved…");
  await page.getByLabel("Or paste one").fill(SETUP);
  await press(page, "Use it");
  await press(page, "Confirm");
  await sees(page, "Best for Blue");

  await clickMove(page, { from: "c3", to: "e5" });
  await page.getByText("Something else").click();
  await page.getByLabel("The block from c3 shows").selectOption("Neutral");
  await press(page, "Enter");
  await sees(page, "the counter that the block from c3 shows on e5 is known to be blue");
  await audit(page, "impossible-entry");
  await page.getByRole("button", { name: "stays Blue" }).click();
  await sees(page, "Enter Red's move");
  await enter(page, "g5", "e3", "turns Neutral; the peg on g5 is small");
  await sees(page, "Best for Blue");
  await audit(page, "real-board");

  await press(page, "Previous move");
  await sees(page, "corrects the one that followed");
  await enter(page, "g5", "e3", "stays Red; the peg on g5 is large");
  await press(page, "Correct my set-up");
  await press(page, "I have forgotten it");
  await sees(page, "Enter your move");
  assert.equal((await server.table()).command, "position startpos moves ? ? c3e5:lB g5e3:lR");
  await leave(page);
});

test("joining a real game in the middle", async (t) => {
  const server = await Server.start(t);
  const page = await visit(t, server, "#board");
  await page.getByLabel("Begin at").selectOption("Mid-game");
  await square(page, "c3").click();
  await sees(page, "There are 23 blocks on the board, and the game has 24.");
  await press(page, "Neutral");
  await square(page, "e5").click();
  await sees(page, "The peg on c3 needs its size");
  await audit(page, "join");
  await press(page, "Small peg");
  await square(page, "c3").click();
  await sees(page, "This position is possible.");
  await page.getByLabel("To move").selectOption("Red");
  await press(page, "Begin");
  await sees(page, "Best for Red");
  assert.match((await server.table()).position.fen, /\/\.\?SSLSL\.\/.*,e5=1\?N\?,.* r ne /);
  await square(page, "f5").click();
  await square(page, "e4").click();
  await sees(page, "Turn anticlockwise");
  await audit(page, "chooser");
  await leave(page);
});

test("the dice of a real game of Jungle are entered", async (t) => {
  const server = await Server.start(t);
  const page = await visit(t, server, "#board");
  await page.getByLabel("Game", { exact: true }).selectOption("jungle");
  await press(page, "Begin");
  await page.getByLabel("Third").selectOption("6");
  await audit(page, "jungle-roll");
  await press(page, "Enter the roll");
  await sees(page, "Best for Blue");
  assert.equal((await server.table()).command, "position startpos moves roll:1116");
  await leave(page);
});

test("each lesson can be solved, and a wrong move gets a hint", async (t) => {
  const server = await Server.start(t);
  const page = await visit(t, server, "#learn", { reducedMotion: "no-preference" });
  await clickMove(page, { from: "b3", to: "b5" });
  await sees(page, "follow the arrow");
  for (const [i, { title, solutions, moral }] of LESSONS.entries()) {
    await page.getByRole("heading", { name: title, exact: true }).waitFor();
    const [from, to] = solutions[0].match(/../g);
    await square(page, from).click();
    if (i % 4 === 1) await audit(page, `lesson-${i + 1}`);
    await square(page, to).click();
    if (title === "Turn" || title === "The rule of 7")
      await page.locator(`.chooser [data-key="${solutions[0]}"]`).click();
    await sees(page, moral);
    await page.keyboard.press("Enter");
  }
  await sees(page, "Your move");
  await leave(page);
});

test("an edited board is played on at once, and downloaded as a variant file", async (t) => {
  const server = await Server.start(t);
  const page = await visit(t, server, "#editor");
  await press(page, "a1: No peg");
  await page.getByLabel("A small peg shows").selectOption("middle");
  await sees(page, "it must differ from key 'small_shows'");
  await page.getByLabel("A small peg shows").selectOption("bottom");
  await press(page, "Blue starts");
  await press(page, "a1: Large peg");
  await sees(page, "with 13 blocks a side");
  await audit(page, "editor");
  const file = await downloaded(page, "Download");
  const other = await Server.start(t, ["--variant-path", file]);
  const { definition } = (await other.ask("lobby")).variants.find(({ name }) => name === "my-board");
  assert.deepEqual([definition.blue, definition.small_shows], ["a1 a5 c4 d3 e1", "bottom"]);

  await press(page, "Play on it");
  await press(page, "Start");
  await press(page, "Ask the engine");
  await press(page, "Confirm");
  await sees(page, "Your move");
  assert.match(await square(page, "h8").getAttribute("aria-label"), /Red block on a large peg/);
  await leave(page);
});

test("any game of a match opens, as editors save it, and so do a pasted FEN and move list", async (t) => {
  const server = await Server.start(t);
  const file = join(scratch(), "match.jsonl");
  execFileSync(SETTE, ["match", "--variant", "plimil10", "--games", "4", "--each", "nodes=5", "--out", file], {
    stdio: "ignore",
  });
  const text = readFileSync(file, "utf8");
  writeFileSync(file, `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`, "utf16le");
  const page = await visit(t, server, "#open");
  await page.getByLabel("A saved game").setInputFiles(file);
  await sees(page, "Find among 4 games");
  await audit(page, "open");
  await page.getByRole("button", { name: "Game 3:" }).click();
  const table = await server.table();
  assert.deepEqual(
    table.moves.map(({ token }) => token),
    JSON.parse(text.split("\n")[2]).moves.map(({ move }) => move),
  );
  await showing(page, table);
  await openTab(page, "Keep");
  await audit(page, "keep");

  for (const label of ["Move list", "FEN"]) {
    const copied = await page.getByLabel(label, { exact: true }).inputValue();
    await page.getByRole("link", { name: "Open" }).click();
    await page.getByLabel("Or paste").fill("? ? c3c9");
    await press(page, "Open");
    await sees(page, "Move 'c3c9'");
    await page.getByLabel("Or paste").fill(copied);
    await page.getByLabel("Its game").selectOption("plimil10");
    await press(page, "Open");
    await showing(page, table);
  }
  await page.getByRole("link", { name: "Sette" }).click();
  await page.locator(".kept").nth(2).waitFor();
  await leave(page);
});
