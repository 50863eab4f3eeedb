// One press on the page does one thing, for the person who made it.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  buttonNamed,
  centreOf,
  clickAgain,
  clickButton,
  closePage,
  confirm,
  openPage,
  square,
  waitForPosition,
  waitForQuiet,
  waitForText,
} from "./browser.js";
import { BLUE_SETUP, PEOPLE, QUICK_SETTE, Server, withVariants } from "./server.js";

const TWO = PEOPLE.slice(0, 2);
// Blue has rolled, and both players may rattle.
const BLUE_IS_ASKED = "0,0,0:0:1/0,0,0:0:1 - 1 ask1:3135 0";

const tokensOf = async (server) => (await server.view()).moves.map(({ token }) => token);
const answer = (page, token) => page.locator(`.move-buttons [data-key="${token}"]`);

test("holding Enter after a move at one screen does not take the screen for the next player", async (t) => {
  const server = await Server.start(t);
  const { id: game } = await server.newGame(TWO);
  for (let turn = 0; turn < 2; ++turn) await server.playInTurn();
  await server.call("take-screen", { game, seat: 0 });
  const page = await openPage(t, server, "#game");
  await square(page, "c3").press("Enter");
  await page.keyboard.down("Enter");
  const take = page.getByRole("button", { name: "I am Ben", disabled: false });
  await take.focus();
  for (let repeat = 0; repeat < 3; ++repeat) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await waitForQuiet(page);
  assert.equal((await server.view()).viewer, undefined);
  await page.keyboard.press("Enter");
  await server.view(({ viewer }) => viewer === 1);
  await closePage(page);
});

test("the second player at one screen cannot load or delete the set-up that the first has just saved", async (t) => {
  const server = await Server.start(t);
  const { id: game } = await server.newGame(TWO);
  await server.call("take-screen", { game, seat: 0 });
  await server.call("save-setup", { game, ply: 0, name: "wall", token: BLUE_SETUP });
  await server.play(BLUE_SETUP);
  const page = await openPage(t, server, "#game");
  await clickButton(page, "I am Ben");
  await clickButton(page, "Saved…");
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /wall/);
  for (const request of ["load-setup", "forget-setup"])
    assert.match((await server.tryCall(request, { name: "wall" })).error, /there is no set-up/);
  await server.call("resign", { game, seat: 1 });
  assert.equal((await server.call("load-setup", { name: "wall" })).setup, BLUE_SETUP);
  await closePage(page);
});

const SECOND_PRESSES = {
  "a double click": async (page, between) => {
    await page.mouse.click(...(await centreOf(answer(page, "wait"))));
    await between();
    await page.mouse.move(...(await centreOf(answer(page, "wait"))));
    await clickAgain(page);
  },
  "a second Enter": async (page, between) => {
    await answer(page, "wait").press("Enter");
    await between();
    await centreOf(answer(page, "wait"));
    await page.keyboard.press("Enter");
  },
  // The second one comes as soon as the next buttons do, and does not say that it is a second.
  "a double tap": async (page, between) => {
    await page.locator(".move-buttons").evaluate((buttons) => {
      const wait = () => buttons.querySelector('[data-key="wait"]');
      new MutationObserver(() => wait()?.click()).observe(buttons, { childList: true });
      wait().click();
    });
    await between();
  },
};

for (const [gesture, pressTwice] of Object.entries(SECOND_PRESSES)) {
  test(`${gesture} on the answer to a roll in Jungle does not answer for the next player`, async (t) => {
    const server = await Server.start(t);
    await server.newGame(TWO, { variant: "jungle", fen: BLUE_IS_ASKED });
    const page = await openPage(t, server, "#game");
    await answer(page, "wait").waitFor();
    await pressTwice(page, async () => waitForPosition(page, await server.view(({ moves }) => moves.length > 0)));
    await waitForQuiet(page);
    assert.deepEqual(await tokensOf(server), ["wait"]);
    await closePage(page);
  });
}

test("Resign resigns for the player whom its question named, even if the turn passes meanwhile", async (t) => {
  const server = await Server.start(t);
  await server.newGame(TWO, { variant: "jungle", fen: BLUE_IS_ASKED });
  const page = await openPage(t, server, "#game");
  await clickButton(page, "Resign");
  await waitForText(page, /Resign for .*Blue/);
  await waitForPosition(page, await server.play("wait"));
  await confirm(page, "Resign");
  assert.equal((await server.view(({ result }) => result)).result.at_fault, 0);
  await closePage(page);
});

const BEGINNINGS = {
  "Play now": { hash: "#home" },
  Start: { hash: "#new/people" },
  Begin: { hash: "#board" },
  Open: { hash: "#open", prepare: (page) => page.getByLabel("Or paste").fill("? ? c3e5:lB") },
  "Play again": { hash: "#game" },
};

for (const [name, { hash, prepare }] of Object.entries(BEGINNINGS)) {
  test(`a double click on ${name} makes one game`, async (t) => {
    const server = await Server.start(t);
    await server.call("resign", { game: (await server.newGame(TWO, { variant: "jungle" })).id, seat: 0 });
    const page = await openPage(t, server, hash);
    await prepare?.(page);
    // The answer is held back, so that both clicks find the button.
    const release = await page.traffic.hold(["new", "open", "again"]);
    await buttonNamed(page, name).dblclick();
    await page.keyboard.press("Enter");
    await release();
    await server.view(({ result }) => !result);
    await waitForQuiet(page);
    assert.equal((await server.storedIds()).length, 2);
    await closePage(page);
  });
}

test("a click on Pause or on a listed move counts although engines move while the button is down", async (t) => {
  const server = await Server.start(t, withVariants("[long:jungle]\ncoconuts = 9"));
  const { id: game } = await server.newGame([QUICK_SETTE, QUICK_SETTE], { variant: "long", pace_ms: 100 });
  await server.view(({ moves }) => moves.length > 0);
  await server.call("pause", { game, paused: true });
  const page = await openPage(t, server, "#game");
  const pointAt = async (locator) => {
    await buttonNamed(page, "Go on").waitFor();
    const { x, y } = await locator.boundingBox();
    await page.mouse.move(x + 9, y + 9);
  };
  const waitForMove = async () => {
    const old = await page.locator('[data-key="FEN"]').inputValue();
    await server.call("pause", { game, paused: false });
    await page.waitForFunction((fen) => document.querySelector('[data-key="FEN"]').value !== fen, old);
  };
  await pointAt(buttonNamed(page, "Pause"));
  await waitForMove();
  await page.mouse.down();
  await waitForMove();
  await page.mouse.up();
  await server.view(({ paused }) => paused);

  await pointAt(page.locator('.moves [aria-current="true"]'));
  await page.mouse.down();
  await waitForMove();
  await page.mouse.up();
  await buttonNamed(page, "Back to the last position").waitFor();
  await closePage(page);
});
