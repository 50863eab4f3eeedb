// The page loses no game or draft, and its scores, clocks and names are true.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  buttonNamed,
  clickButton,
  clickDownload,
  clickMove,
  closePage,
  confirm,
  openFile,
  openPage,
  openTab,
  square,
  waitForPosition,
  waitForText,
} from "./browser.js";
import {
  BLUE_SETUP,
  FAULTY_PLAYER,
  PEOPLE,
  QUICK_SETTE,
  Server,
  SERVER_ONLY,
  tempDir,
  waitUntil,
  YOU,
} from "./server.js";

const TWO = PEOPLE.slice(0, 2);
const LONG_CLOCK = { base_ms: 600_000, increment_ms: 0 };

const slotsOf = (page) => page.locator(".slot").evaluateAll((slots) => slots.map((slot) => slot.ariaLabel));
const bottomSeat = (page) => page.locator('.seat[transform="rotate(0)"]').getAttribute("class");

async function download(page) {
  await openTab(page, "Keep");
  return clickDownload(page, "Download the game");
}

test("Take back in a resigned game leaves it whole, and play goes on in a marked copy from the move on the board", async (t) => {
  const server = await Server.start(t);
  const { id } = await server.newGame(TWO, { series: [1, 0] });
  for (let turn = 0; turn < 6; ++turn) await server.playInTurn();
  await server.call("resign", { game: id, seat: 0 });
  const finished = await server.stored(id);
  const page = await openPage(t, server, "#game");
  await clickButton(page, "Previous move");
  await clickButton(page, "Take back");
  const copy = await server.view(({ result }) => !result);
  assert.deepEqual(await server.stored(id), finished);
  assert.deepEqual([copy.moves.length, copy.terms.series], [2, []]);
  await waitForText(page, "This is a copy of a finished game, which is kept as it was. Its set-ups have been seen.");
  await closePage(page);
});

test("correcting a move beside a real board names the moves that will go, and can be undone after a restart", async (t) => {
  const first = await Server.start(t);
  await first.newGame(TWO, { mode: "board", own_seat: 0 });
  for (const token of [BLUE_SETUP, "c3e5:lB", "g5e3:lR", "b4d6:lB"]) await first.play(token);
  const { command } = await first.view();
  const page = await openPage(t, first, "#game");
  await page.locator(".moves button").first().click();
  await waitForText(page, "A move that you enter here replaces move 2, g5–e3.");
  await clickButton(page, "Correct move 1");
  await waitForText(page, "replaces move 1, c3–e5.");
  await clickMove(page, { from: "b4", to: "d6" });
  await page.locator("button.outcome").click();
  await waitForText(page, "1 later move would no longer fit, and would be taken back: 3. b4–d6.");
  assert.equal((await first.view()).command, command);
  await confirm(page, "Correct it");
  await first.view(({ moves }) => moves.length === 2);
  await closePage(page);

  const server = await first.restart(t);
  const again = await openPage(t, server, "#game");
  await clickButton(again, "Undo the correction");
  await server.view((view) => view.command === command);
  await closePage(again);
});

test("a half-built set-up outlasts a reload and another screen, and Undo brings it back after Clear", async (t) => {
  const server = await Server.start(t);
  await server.newGame([YOU, QUICK_SETTE]);
  const page = await openPage(t, server, "#game");
  await clickButton(page, "a4 bottom: empty");
  const slots = await slotsOf(page);
  await page.reload();
  await waitForText(page, /slots to fill/);
  assert.deepEqual(await slotsOf(page), slots);
  await page.getByRole("link", { name: "Open" }).click();
  await page.getByRole("link", { name: "Game" }).click();
  await clickButton(page, "Clear");
  await clickButton(page, "Undo");
  assert.deepEqual(await slotsOf(page), slots);
  await closePage(page);
});

test("a drawn position outlasts a change of You play and a reload", async (t) => {
  const page = await openPage(t, await Server.start(t), "#board");
  await page.getByLabel("Begin at").selectOption("Mid-game");
  await square(page, "c3").click();
  await page.getByLabel("You play").selectOption("Red");
  await page.locator('.seat.red[transform="rotate(0)"]').waitFor({ state: "attached" });
  assert.doesNotMatch(await square(page, "c3").getAttribute("aria-label"), /block/);
  await page.reload();
  await waitForText(page, "There are 23 blocks on the board");
  await closePage(page);
});

test("Undo in the board editor brings back the board that Start again from replaced, even after a reload", async (t) => {
  const page = await openPage(t, await Server.start(t), "#editor");
  await clickButton(page, "a1: No peg");
  await page.getByLabel("Start again from").selectOption("plimil10");
  await buttonNamed(page, "a1: No peg").waitFor();
  await page.reload();
  await clickButton(page, "Undo");
  await buttonNamed(page, "a1: Large peg").waitFor();
  await closePage(page);
});

test("a saved set-up that was deleted can be brought back", async (t) => {
  const server = await Server.start(t);
  const { id: game } = await server.newGame([YOU, QUICK_SETTE]);
  await server.call("save-setup", { game, ply: 0, name: "wall", token: BLUE_SETUP });
  const page = await openPage(t, server, "#game");
  await clickButton(page, "Saved…");
  await clickButton(page, "Delete wall");
  await clickButton(page, "Bring back wall");
  await clickButton(page, "wall");
  await clickButton(page, "Confirm");
  assert.equal((await server.view(({ setups }) => setups.length > 0)).setups[0].token, BLUE_SETUP);
  await closePage(page);
});

test("all of 74 stored games can be reached from the home screen, with their date and kind", async (t) => {
  const state = tempDir();
  const sample = new URL("format-1/games/1798211792250-300639", import.meta.url);
  for (let i = 0; i < 73; ++i) cpSync(sample, join(state, "games", `1798211792250-${i}`), { recursive: true });
  const server = await Server.start(t, [], { state });
  await server.newGame(TWO, { mode: "board" });
  const page = await openPage(t, server, "#home", { locale: "en-GB", timezoneId: "UTC" });
  await clickButton(page, "Show older games");
  await page.locator(".saved-game").nth(73).waitFor();
  const rows = await page.locator(".saved-game small").allInnerTexts();
  assert.match(rows[0], /plimil beside a real board/);
  assert.equal(rows[73], "25 Dec 2026, 15:16 · plimil against an engine, 2 moves, unfinished");
  await closePage(page);
});

test("opening a download or a move list again stores no other copy of the game", async (t) => {
  const server = await Server.start(t);
  const { id } = await server.newGame([YOU, QUICK_SETTE]);
  await server.play();
  const page = await openPage(t, server, "#game");
  await waitForText(page, "Your move");
  await openFile(page, await download(page));
  assert.deepEqual([await server.storedIds(), (await server.view()).terms.mode], [[id], "play"]);
  for (let time = 0; time < 2; ++time) await server.call("open", { variant: "plimil", text: "? ? c3e5:lB" });
  assert.equal((await server.storedIds()).length, 2);
  await closePage(page);
});

test("a download reopens as the kind of game that it was, and from its player's side", async (t) => {
  const server = await Server.start(t);
  const page = await openPage(t, server, "#game");
  const reopen = async (players, terms) => {
    const { id: game } = await server.newGame(players, terms);
    await server.play();
    await page.reload(); // beside a real board, a set-up builder that the page has opened meanwhile would stay open
    await waitForPosition(page, await server.view(({ awaits_entry }) => awaits_entry));
    const file = await download(page);
    assert.doesNotMatch(readFileSync(file, "utf8"), /dice_seed/);
    await server.call("discard", { game });
    await openFile(page, file);
    return (await server.view()).terms;
  };
  assert.equal((await reopen(TWO, { mode: "board", own_seat: 1 })).mode, "board");
  assert.equal(await bottomSeat(page), "seat red");
  assert.equal((await reopen([QUICK_SETTE, YOU], { variant: "jungle" })).players[0].engine, "Sette");
  // The engine's secrets are not in this one, so it can only be studied.
  assert.equal((await reopen([QUICK_SETTE, YOU])).mode, "study");
  assert.equal(await bottomSeat(page), "seat red");
  await closePage(page);
});

test("winning both games of a series on the page shows 2–0", async (t) => {
  const server = await Server.start(t);
  await server.newGame(TWO);
  const page = await openPage(t, server, "#game");
  const benResigns = async (seat) => {
    for (let turn = 0; turn < 2 + seat; ++turn) await server.playInTurn();
    await server.call("resign", { game: (await server.view()).id, seat });
    await buttonNamed(page, "Play again").waitFor();
  };
  await benResigns(1);
  await clickButton(page, "Next game of a series");
  await server.view(({ result }) => !result);
  await waitForText(page, "Hand the screen to Ben");
  await benResigns(0);
  assert.deepEqual(await page.locator(".player").allTextContents(), ["Ben0", "Anna2"]);
  await closePage(page);
});

for (const absence of ["a restart", "another game"]) {
  test(`a clock that has run keeps its time through ${absence}`, async (t) => {
    let server = await Server.start(t);
    const { id: game } = await server.newGame([YOU, QUICK_SETTE], { clock: LONG_CLOCK });
    await server.play();
    const left = (await server.view(({ clocks }) => clocks[0].left_ms < 599_900)).clocks[0].left_ms;
    if (absence === "a restart") server = await server.restart(t);
    else await server.newGame(TWO);
    await server.call("resume", { game });
    assert.ok((await server.view()).clocks[0].left_ms <= left + 1);
    const page = await openPage(t, server, "#game");
    assert.match(await page.locator(".clock").first().innerText(), /^9:/);
    await closePage(page);
  });
}

test("a game lost on time reopens with no time left", async (t) => {
  const server = await Server.start(t);
  await server.newGame([YOU, QUICK_SETTE], { clock: { base_ms: 200, increment_ms: 0 } });
  await server.play();
  await server.view(({ result }) => result);
  const page = await openPage(t, await server.restart(t), "#game");
  assert.equal(await page.locator(".clock").first().innerText(), "0:00.0");
  await closePage(page);
});

test("the page and the record name every engine and level that played a seat", SERVER_ONLY, async (t) => {
  const server = await Server.start(t, ["--engine", FAULTY_PLAYER]);
  const { id } = await server.newGame([YOU, { ...(await server.faultyPlayer("crash")), name: "Frail", move_ms: 10 }]);
  for (const token of [BLUE_SETUP, "c3e5"]) await server.play(token);
  const page = await openPage(t, server, "#game");
  await clickButton(page, "Let Sette take over");
  await waitForPosition(page, await server.view(({ moves }) => moves.length === 2));
  assert.deepEqual(server.stored(id).players, ["You", "Frail, then Sette"]);
  await openTab(page, "Engines");
  await clickButton(page, "Settings of Sette");
  await page.getByLabel("Level").fill("2");
  await clickButton(page, "Apply");
  await waitUntil(() => server.stored(id).players[1].includes("level 2"));
  await server.call("resign", { game: id });
  await waitForText(page, "Frail, then Sette, then Sette level 2 wins");
  const record = JSON.parse(readFileSync(await download(page), "utf8"));
  assert.equal(record.match.engines[1].name, "Frail, then Sette, then Sette level 2");
  await clickButton(page, "Play again");
  assert.deepEqual(server.stored((await server.view((view) => view.id !== id)).id).players, ["You", "Sette level 2"]);
  await closePage(page);
});
