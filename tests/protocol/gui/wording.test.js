// The page speaks to a player: its words, what can be typed, its errors, and a phone's screen.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  buttonNamed,
  clickButton,
  closePage,
  confirm,
  focusedText,
  openPage,
  typeMove,
  waitForPosition,
  waitForText,
} from "./browser.js";
import { BLUE_SETUP, EXAMPLE_PLAYER, PEOPLE, QUICK_SETTE, Server, SERVER_ONLY, withVariants, YOU } from "./server.js";

const TWO = PEOPLE.slice(0, 2);
const PHONE = { viewport: { width: 375, height: 667 } };

const listedMoves = (page) => page.locator(".moves button > span").allInnerTexts();

async function typeAndWait(page, server, text) {
  const { position } = await server.view();
  await typeMove(page, text);
  const view = await server.view((next) => next.position.ply > position.ply);
  await waitForPosition(page, view);
  return view.moves.at(-1).token;
}

test("Jungle says whose roll it is and what each answer costs, and the free one has the focus", async (t) => {
  const server = await Server.start(t);
  await server.newGame(TWO, { variant: "jungle", fen: "0,0,0:0:1/0,0,0:0:1 - 1 ask1:3135 0" });
  const page = await openPage(t, server, "#game");
  const choices = () => page.locator(".move-buttons > *").allInnerTexts();
  await page.locator(".move-buttons button").first().waitFor();
  assert.deepEqual(await choices(), [
    "It is your own roll. You play it, unless another player spends a crocodile to take it.",
    "Play my roll (costs nothing)",
    "Guard my roll (costs a crocodile)",
  ]);
  await waitForPosition(page, await server.play("wait"));
  assert.deepEqual(await choices(), [
    "It is Blue's roll. You may spend a crocodile to take it.",
    "Leave Blue's roll (costs nothing)",
    "Take Blue's roll (costs a crocodile)",
  ]);
  assert.equal(await focusedText(page), "Leave Blue's roll (costs nothing)");
  await closePage(page);
});

test("Plimil's move list shows outcomes, and its moves can be typed as they are printed", async (t) => {
  const server = await Server.start(t);
  await server.newGame(TWO, { mode: "board", own_seat: 0 });
  await server.play(BLUE_SETUP);
  const page = await openPage(t, server, "#game");
  await waitForText(page, "Enter your move");
  assert.equal(await typeAndWait(page, server, "d3-d5"), "d3d5:sB");
  assert.equal(await typeAndWait(page, server, "f5×e4:sRsR"), "f5e4x:sRsR");
  await typeMove(page, "c3–e5 Blue");
  await waitForPosition(page, await server.view(({ moves }) => moves.length === 3));
  assert.deepEqual(await listedMoves(page), ["d3–d5 Blue", "f5×e4 Red", "c3–e5 Blue"]);
  await typeMove(page, "e7–c5");
  await waitForText(page, "What did e7–c5 show?");
  await closePage(page);
});

test("a monkey has the number of its square in the buttons, the hint and the list, and Jungle's words can be typed", async (t) => {
  const server = await Server.start(t);
  await server.newGame(TWO, { variant: "jungle", mode: "board", fen: "0,0,0:0:0/0,0,17:2:0 - 2 roll 9" });
  const page = await openPage(t, server, "#game");
  await waitForText(page, "Red rolls");
  assert.equal(await typeAndWait(page, server, "Use 2 of 1, 2, 5"), "roll:2125");
  await typeMove(page, "Monkey 17 +1");
  await waitForText(page, /^That is not one of the moves here: .*Monkey 7 \+1/);
  assert.equal(await typeAndWait(page, server, "Monkey on 7 goes 1"), "m17+1");
  await buttonNamed(page, "Monkey on 8 goes 2, home for a coconut").waitFor();
  await waitForText(page, "Best for Red: Monkey 8 +2");
  assert.equal(await typeAndWait(page, server, "monkey 8 +2"), "m18+2");
  assert.deepEqual(await listedMoves(page), ["Use 2 of 1, 2, 5", "Monkey 7 +1", "Monkey 8 +2 coconut"]);
  await closePage(page);
});

test("against an engine, the focus comes back to Jungle's buttons on the player's next turn", async (t) => {
  const server = await Server.start(t);
  await server.newGame([YOU, QUICK_SETTE], {
    variant: "jungle",
    fen: "0,0,0:0:1/0,0,0:0:1 - 1 ask1:3135 0",
    pace_ms: 100,
  });
  const page = await openPage(t, server, "#game");
  await page.locator('.move-buttons [data-key="wait"]').press("Enter");
  await waitForPosition(page, await server.view(({ moves, awaits_entry }) => moves.length > 1 && awaits_entry));
  assert.equal(await page.locator(".move-buttons button:focus").count(), 1);
  await closePage(page);
});

test("a result names the players", async (t) => {
  const server = await Server.start(t);
  await server.call("resign", { game: (await server.newGame(TWO, { variant: "jungle" })).id, seat: 0 });
  const page = await openPage(t, server, "#game");
  await buttonNamed(page, "Play again").waitFor();
  assert.match(await page.locator(".game-status").innerText(), /Ben wins\s+Anna resigned\./);
  await closePage(page);
});

test("the focus is on the result when a game ends", async (t) => {
  const server = await Server.start(t);
  await server.newGame([YOU, QUICK_SETTE]);
  await server.play();
  const page = await openPage(t, server, "#game");
  await clickButton(page, "Resign");
  await confirm(page, "Resign");
  await buttonNamed(page, "Play again").waitFor();
  assert.equal(await focusedText(page), "Sette wins");
  await closePage(page);
});

test("an error in the form for a new game names the clock, and not a key of a file", async (t) => {
  const page = await openPage(t, await Server.start(t), "#new");
  await page.getByLabel("Clock, in minutes").fill("0+5");
  await clickButton(page, "Start");
  await waitForText(page, "The clock's time must be more than nothing, and at most 24 hours.");
  await closePage(page);
});

test("Start opens a closed Options panel that holds a bad value, and names its field", async (t) => {
  const page = await openPage(t, await Server.start(t), "#new");
  await page.getByText("Options").click();
  await page.getByLabel("Hash").fill("-1");
  await page.getByText("Options").click();
  await clickButton(page, "Start");
  await waitForText(page, /^Hash: /);
  assert.ok(await page.getByLabel("Hash").isVisible());
  await closePage(page);
});

test("a saved set-up is adapted to the turned board of a series, and refused in words on another board", async (t) => {
  const eleven = "[eleven:plimil]\nblue = a5 c4 d3\nred = e6 f5 h4\nown = 16\nneutral = 11";
  const server = await Server.start(t, withVariants(eleven));
  const { id: game, terms } = await server.newGame([YOU, QUICK_SETTE]);
  await server.call("save-setup", { game, ply: 0, name: "wall", token: BLUE_SETUP });
  await server.play(BLUE_SETUP);
  await server.view(({ awaits_entry }) => awaits_entry);
  await server.call("resign", { game });
  const { position } = (await server.call("next", { game, players: terms.players })).table;
  // Blue's old zone pegs are now under start squares, and some have the other size.
  await server.newGame([YOU, QUICK_SETTE], { fen: position.fen });
  const page = await openPage(t, server, "#game");
  const load = async () => {
    await clickButton(page, "Saved…");
    await clickButton(page, "wall");
  };
  await load();
  await waitForText(page, /^This board has other pegs on \w\d/);
  await clickButton(page, "Confirm");
  await server.view(({ setups }) => setups.length > 0);
  await server.newGame([YOU, QUICK_SETTE], { variant: "eleven" });
  await load();
  await waitForText(page, "This set-up was made for another board: it has 12 blocks, and you have 11 here.");
  await closePage(page);
});

test("Play again keeps the starting FEN", async (t) => {
  const server = await Server.start(t);
  const fen = "0,0,7:1:1/0,0,0:0:1 - 1 ask1:3135 4";
  const { id: game } = await server.newGame(TWO, { variant: "jungle", fen });
  await server.call("resign", { game, seat: 0 });
  const page = await openPage(t, server, "#game");
  await clickButton(page, "Play again");
  assert.equal((await server.view(({ id }) => id !== game)).position.fen, fen);
  await closePage(page);
});

test("the form for Jungle preselects an engine that can play it", SERVER_ONLY, async (t) => {
  const server = await Server.start(t, ["--engine", EXAMPLE_PLAYER]);
  const page = await openPage(t, server, "#new/jungle");
  assert.equal(await page.getByLabel("Played by").last().inputValue(), "Sette");
  await closePage(page);
});

test("a board whose name has two spaces can be played", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server, "#editor");
  await page.getByLabel("Name").fill("a:b");
  await waitForText(page, "“Name” must be filled in, and cannot hold");
  await page.getByLabel("Name").fill("Our  board");
  await clickButton(page, "Play on it");
  await clickButton(page, "Start");
  assert.equal((await server.view()).variant.name, "our board");
  await closePage(page);
});

test("on a phone the game opens at its top after the set-up", async (t) => {
  const server = await Server.start(t);
  await server.newGame([YOU, QUICK_SETTE]);
  const page = await openPage(t, server, "#game", PHONE);
  await clickButton(page, "Random");
  await clickButton(page, "Confirm");
  await waitForText(page, "Your move");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await closePage(page);
});

test("on a phone the board and all nine buttons of jungle4 are above the fold", async (t) => {
  const server = await Server.start(t);
  await server.newGame(PEOPLE, { variant: "jungle4", fen: "0,1:0:1/0,0:0:1/0,0:0:1/0,0:0:1 - 1 ask1:3235 0" });
  await server.play("rattle");
  const page = await openPage(t, server, "#game", PHONE);
  const { y, height } = await page.locator(".move-buttons button").nth(8).boundingBox();
  assert.ok(y + height <= PHONE.viewport.height, `the last button ends at ${y + height}`);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await closePage(page);
});

test("the board's style has the -webkit-user-select that iOS needs", SERVER_ONLY, async (t) => {
  const { text } = await (await Server.start(t)).send("/style/base.css");
  assert.match(text, /\.board {[^}]*-webkit-user-select: none/);
});
