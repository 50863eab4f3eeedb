// Links to games, positions and puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";

import { auditScreen, clickButton, closePage, openTab, waitForFen, waitForText } from "../browser.js";
import { BLUE_SETUP, leaks, PEOPLE, QUICK_SETTE, RED_SETUPS, SHARED_MOVES, withVariants, YOU } from "../server.js";
import { contentsOf, FORMAT_1_LINKS, linkHolding } from "./links.js";
import { Site } from "./site.js";

const linksOn = (page) =>
  Promise.all(
    ["game", "position"].map((what) => page.getByRole("textbox", { name: `Link to the ${what}` }).inputValue()),
  );

async function openShareDialog(site) {
  const page = await site.openPage("#game", {});
  await openTab(page, "Keep");
  await clickButton(page, "Share a link");
  return page;
}

/** In a browser that has never seen the site. */
async function visit(t, link) {
  const site = await Site.start(t);
  return { site, page: await site.openTab(link.slice(link.indexOf("#"))) };
}

test("a link to a finished game or its position holds no secret unless that is asked for", async (t) => {
  const site = await Site.start(t);
  const { id: game } = await site.newGame(PEOPLE.slice(0, 2));
  for (const token of [BLUE_SETUP, RED_SETUPS[0], ...SHARED_MOVES]) await site.playInTurn(token);
  const { moves, result } = (await site.call("resign", { game, seat: 0 })).table;
  await site.call("set-comment", { game, ply: 3, variation: [], text: "my c2 hides a red" });
  const page = await openShareDialog(site);
  await auditScreen(page, "share");
  const links = await linksOn(page);
  for (const text of links.map(contentsOf))
    assert.ok(!leaks(text, 0, BLUE_SETUP) && !leaks(text, 1, RED_SETUPS[0]) && !text.includes("hides"), text);
  const guest = await visit(t, links[0]);
  const seen = await guest.site.view();
  assert.deepEqual([seen.moves.map(({ token }) => token), seen.result], [moves.map(({ token }) => token), result]);
  await waitForText(guest.page, "Anna resigned");
  await waitForFen((await visit(t, links[1])).page, JSON.parse(contentsOf(links[1])).text);

  await page.getByLabel("Include the hidden").check();
  const whole = await (await visit(t, (await linksOn(page))[0])).site.view();
  assert.deepEqual(
    whole.setups.map(({ token }) => token),
    [BLUE_SETUP, RED_SETUPS[0]],
  );
  await Promise.all([page, guest.page].map(closePage));
});

test("in mid-game a link with secrets holds the player's own, and never the engine's", async (t) => {
  const site = await Site.start(t);
  const { id } = await site.newGame([YOU, QUICK_SETTE]);
  await site.play(BLUE_SETUP);
  await site.view(({ awaits_entry }) => awaits_entry);
  const page = await openShareDialog(site);
  await page.getByLabel("Include the hidden").check();
  const red = (await site.stored(id)).setups[1].move;
  for (const text of (await linksOn(page)).map(contentsOf))
    assert.ok(leaks(text, 0, BLUE_SETUP) && !leaks(text, 1, red));
  await closePage(page);
});

test("links to a game of Jungle on a board of one's own open on that board", async (t) => {
  const site = await Site.start(t, withVariants("[long:jungle]\ncoconuts = 9"));
  await site.newGame([YOU, QUICK_SETTE], { variant: "long" });
  await site.play();
  const { position } = await site.view(({ awaits_entry }) => awaits_entry);
  for (const link of await linksOn(await openShareDialog(site))) {
    const guest = await visit(t, link);
    await waitForFen(guest.page, position.fen);
    assert.equal((await guest.site.view()).variant.definition.coconuts, "9");
  }
});

test("a link to a puzzle poses that puzzle", async (t) => {
  const site = await Site.start(t);
  const page = await site.openTab("#puzzles/7");
  await clickButton(page, "Share a link");
  assert.equal(await page.getByRole("textbox", { name: "Link to the puzzle" }).inputValue(), `${site.link}#puzzles/7`);
  await closePage(page);
});

test("links of format 1 open", async (t) => {
  const { game, position, puzzle } = FORMAT_1_LINKS;
  await waitForText((await visit(t, game)).page, "Anna resigned");
  await waitForFen((await visit(t, position)).page, JSON.parse(contentsOf(position)).text);
  const { page } = await visit(t, puzzle);
  await clickButton(page, "Share a link");
  const again = await page.getByRole("textbox", { name: "Link to the puzzle" }).inputValue();
  assert.deepEqual(JSON.parse(contentsOf(again)), JSON.parse(contentsOf(puzzle)));
  await clickButton(page, "Close");
  await clickButton(page, "Show the solution");
  await clickButton(page, "Next puzzle");
  await closePage(page);
});

test("a link that is cut short, too large, too new or illegal says so and stores nothing", async (t) => {
  const site = await Site.start(t);
  const page = await site.openTab();
  for (const [hash, message] of [
    [linkHolding('{"variant":"plimil","text":"? ? c3e5:lB"}').slice(0, -9), "damaged, or was cut short"],
    ["#shared/2abc", "needs a later version"],
    [linkHolding(JSON.stringify({ variant: "plimil", text: " ".repeat(2 << 20) })), "damaged, or was cut short"],
    [linkHolding('{"variant":"plimil","text":"? ? <b>a1a1</b>"}'), "<b>a1a1</b>"],
    [linkHolding("null"), "damaged, or was cut short"],
    ["#shared/3abc", "needs a later version"],
    [linkHolding(JSON.stringify({ ...JSON.parse(contentsOf(FORMAT_1_LINKS.puzzle)), within: {} })), "damaged"],
  ]) {
    await page.evaluate((next) => (location.hash = next), hash);
    await waitForText(page, message);
  }
  assert.deepEqual(await site.storedIds(), []);
});
