// The review, trying a mistake again, the three views and the belief, on the page.
import assert from "node:assert/strict";
import { test } from "node:test";

import { explainResult, totalsOf } from "../../../protocol/gui/page/study/summary.js";
import {
  auditScreen,
  clickButton,
  closePage,
  openPage,
  openTab,
  press,
  pressToken,
  square,
  testOnEachDevice,
  waitForFen,
  waitForText,
  withoutReview,
} from "./browser.js";
import { BLUE_SETUP, leaks, PEOPLE, RED_SETUPS, Server, SHARED_MOVES } from "./server.js";

const BEFORE_BLUNDER = 48; // the ply, with both set-ups

const waitForReview = (page) =>
  page.locator('.review[data-stage="done"]').waitFor({ state: "attached", timeout: 300_000 });
const fenOn = (page) => page.locator('[data-key="FEN"]').inputValue();

testOnEachDevice("a player who has lost learns where the game turned, and finds the better move", async (t, device) => {
  const server = await Server.start(t);
  const { id: game, moves } = await server.openGame("lost-at-move-47");
  const page = await openPage(t, server, "#game", device);
  await waitForReview(page);
  if (page.hasTouch) await clickButton(page, "See why");
  await waitForText(page, "The game turned at move 47, where a mistake cost you");
  assert.match(await page.getByRole("group", { name: "Your mistakes" }).innerText(), /47\s*\?\?/);
  assert.match(await page.locator(".totals").innerText(), /You\s+\d+%\s+\d+\s+[+−]?\d+\s+Sette level 6\s+\d+%/);
  assert.equal(await page.getByText(/Sette gives it a \d+% chance to win/).count(), 2);
  await auditScreen(page, "review");

  await clickButton(page, "Show me");
  await waitForFen(page, (await server.call("position", { game, ply: BEFORE_BLUNDER, view: 0 })).fen);
  for (const kind of ["mistake", "hint"]) await page.locator(`.arrow.${kind}`).first().waitFor();
  await auditScreen(page, "mistake");

  await clickButton(page, "Try again");
  await waitForText(page, "Find a better move for Blue");
  assert.equal(await page.locator(".arrow.hint").count(), 0);
  assert.equal(await page.getByText("was better").count(), 0);
  await pressToken(page, moves[46].token);
  await waitForText(page, "That is the move that was played.");
  await auditScreen(page, "retry");
  const { best } = await server.call("review", { game, ply: BEFORE_BLUNDER + 1, nodes: 32_000 });
  await pressToken(page, best);
  await waitForText(page, "Well done");
  const after = await server.view();
  assert.deepEqual(after.moves, moves);
  assert.deepEqual(
    after.variations.map(({ parent, token }) => [parent, token.split(":")[0]]),
    [[BEFORE_BLUNDER, best]],
  );
  await closePage(page);
});

test("a player who asks for the solution of one mistake can go on to the next", async (t) => {
  const server = await Server.start(t);
  await server.openGame("two-blunders");
  const page = await openPage(t, server, "#game");
  await waitForReview(page);
  await clickButton(page, "Learn from your mistakes");
  await clickButton(page, "Show the solution");
  await waitForText(page, "The green arrow");
  const first = await fenOn(page);
  await clickButton(page, "Next mistake");
  await waitForText(page, "Find a better move for Blue");
  await page.waitForFunction((fen) => document.querySelector('[data-key="FEN"]').value !== fen, first);
  await closePage(page);
});

test("a move gets the same verdict whatever was searched before it, and from another server", async (t) => {
  const verdicts = [];
  for (const order of [
    [20, 21, 49],
    [49, 21, 20],
  ]) {
    const server = await Server.start(t);
    const { id: game } = await server.openGame("lost-at-move-47");
    await server.call("analyse", { game, ply: order[0] - 1, view: 0, lines: 3, milliseconds: 50 });
    const byPly = {};
    for (const ply of order) byPly[ply] = await server.call("review", { game, ply });
    verdicts.push(byPly);
  }
  assert.deepEqual(verdicts[0], verdicts[1]);
  assert.equal(verdicts[0][49].mark, "??");
});

test("a loss is put down to one mistake, to luck, to many slips or to the start", () => {
  const verdictsOf = (...moves) => new Map(moves.map((move, i) => [i + 1, { seat: 0, chance: 0.2, cost: 0, ...move }]));
  const explain = (...moves) => explainResult(verdictsOf(...moves), 0, 2);
  assert.deepEqual(
    [explain({ cost: 0.05 }, { cost: 0.3 })].map(({ cause, ply }) => [cause, ply]),
    [["turned", 2]],
  );
  assert.deepEqual(explain({ cost: 0.05 }, { seat: 1, luck: 0.25 }), { cause: "luck", ply: 2, amount: 0.25 });
  assert.deepEqual(explain({ cost: 0.0625 }, { cost: 0.125 }), { cause: "slowly", ply: 2, amount: 0.1875 });
  assert.deepEqual(explain({ cost: 0.01 }), { cause: "start" });
  assert.deepEqual(explain({ chance: 0.5 }), { cause: "open" });
  assert.deepEqual(totalsOf(verdictsOf({ luck: 0.25 }, { seat: 1, cost: 0.5, luck: 0.125 }), 0, 2), {
    accuracy: 1,
    luck: 0.125,
  });
});

testOnEachDevice("a win that the player missed becomes a puzzle", async (t, device) => {
  const server = await Server.start(t);
  await server.openGame("missed-win");
  const page = await openPage(t, server, "#game", device);
  await waitForReview(page);
  await press(page.getByRole("link", { name: "Solve the win that you missed" }));
  await waitForText(page, "Blue wins in 3 moves");
  await pressToken(page, "d3c4cw");
  await waitForText(page, "That is it.");
  await closePage(page);
});

/** Runs in the page, and keeps its last request for analysis. Firefox does not show Playwright a request's body. */
function spyOnAnalysis() {
  const send = window.fetch;
  window.fetch = (url, options) => {
    if (url.endsWith("/analyse")) window.analysed = JSON.parse(options.body);
    return send(url, options);
  };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.name === "analyse") window.analysed = JSON.parse(message.body);
    post.call(this, message);
  };
}

testOnEachDevice("each view of a finished game shows its own secrets, and the advice follows it", async (t, device) => {
  const server = await Server.start(t);
  const { id: game } = await server.newGame(PEOPLE.slice(0, 2));
  for (const token of [BLUE_SETUP, RED_SETUPS[0], ...SHARED_MOVES]) await server.playInTurn(token);
  await server.call("resign", { game, seat: 0 });
  const page = await openPage(t, server, "#game", device);
  await page.evaluate(spyOnAnalysis);
  await openTab(page, "Analysis");
  await page.getByLabel("Live analysis").check();
  for (const [name, view, known, advice] of [
    ["Blue knew", 0, [true, false], "knows no more than Blue did"],
    ["Red knew", 1, [false, true], "knows no more than Red did"],
    ["Everything", undefined, [true, true], "sees every counter"],
  ]) {
    await clickButton(page, name);
    await page.waitForFunction((wanted) => window.analysed?.view === wanted, view);
    assert.equal(await page.evaluate(() => window.analysed.face_up), view === undefined);
    await waitForText(page, advice);
    const fen = await fenOn(page);
    assert.deepEqual([leaks(fen, 0, BLUE_SETUP), leaks(fen, 1, RED_SETUPS[0])], known);
    assert.ok((await page.locator(".arrow.hint").count()) > 0 && (await page.locator(".arrow.other").count()) > 0);
    if (view === 1) await auditScreen(page, "views");
  }
  await closePage(page);
});

testOnEachDevice(
  "the belief shows each hidden counter's chances for both sides, and a move's outcomes",
  async (t, device) => {
    const server = await Server.start(t);
    const { id: game } = await server.openGame("lost-at-move-47");
    const page = await openPage(t, server, "", device);
    await withoutReview(page);
    await press(page.getByRole("link", { name: "Game", exact: true }));
    await openTab(page, "Moves");
    const place = { game, ply: 12, view: 0 }; // Blue can capture a block whose counter is in doubt
    await press(page.locator(`.moves [data-key="${place.ply}"]`));
    await clickButton(page, "Blue knew");
    await page.getByLabel("Sette's belief").check();
    await waitForText(page, "The bars on a block");
    assert.equal(await page.locator(".counter-stack.belief").count(), 24);

    const { pieces, outcomes } = await server.call("beliefs", place);
    const point = (name) => (page.hasTouch ? square(page, name).tap() : square(page, name).hover());
    for (const [name, reader] of [
      ["g7", "Blue"],
      ["b2", "Red"],
    ]) {
      await point(name);
      await waitForText(page, `What ${reader} can tell of ${name}`);
      const shown = (await page.locator(".belief-table").innerText())
        .match(/\d+(?=%)/g)
        .slice(0, 9)
        .map(Number);
      const chances = pieces[name].slice(1).flatMap((slot) => [..."BRN"].map((colour) => 100 * (slot[colour] ?? 0)));
      assert.ok(
        shown.every((percent, i) => Math.abs(percent - chances[i]) <= 1),
        `${shown} against ${chances}`,
      );
    }
    await auditScreen(page, "belief");

    const [from, to] = Object.entries(outcomes)
      .find(([, { chance }]) => chance > 0.2 && chance < 0.8)[0]
      .match(/../g);
    await press(square(page, from));
    await point(to);
    await waitForText(page, /then wins \d+%/);
    await auditScreen(page, "belief-odds");
    await closePage(page);
  },
);
