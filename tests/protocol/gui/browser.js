// Drives the page. With SETTE_SHOTS set to a folder, it also saves screenshots of each audited screen.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";

import english from "../../../protocol/gui/page/words/en.js";
import { DOWNLOADS, FIREFOX, newContext, newPage, VIEWPORTS } from "./launch.js";
import { SITE, waitUntil } from "./server.js";
import { HttpTraffic } from "./traffic.js";

const PHONE = { viewport: VIEWPORTS.phone, hasTouch: true, isMobile: true };
const DOUBLE_TAP_MS = 400;

/** Runs a test twice. Its second argument is the options for `openPage`. */
export function testOnEachDevice(name, body) {
  test(`${name}, on a desktop`, (t) => body(t, {}));
  test(`${name}, by touch on a phone`, { skip: FIREFOX && "Firefox cannot emulate a phone" }, (t) => body(t, PHONE));
}

/** It runs in the page. */
function takeIgnoredDoubleTap() {
  const click = window.lastClick;
  window.lastClick = undefined;
  return click?.detail > 1 && click.defaultPrevented;
}

/** `place` is a hash or a whole link. `closePage` fails if the page has any `errors`. */
export async function openPage(t, server, place = "", options = {}) {
  if (SITE) return server.openPage(place, options);
  const page = await newPage(await newContext(t, options), server.link.origin);
  page.traffic = new HttpTraffic(page);
  await page.goto(new URL(place, server.link).href);
  return page;
}

export async function closePage(page) {
  await page.close();
  assert.deepEqual(page.errors, []);
}

async function auditLook(page, name, screen, theme) {
  const look = `${name}-${screen}-${theme}`;
  await page.setViewportSize(VIEWPORTS[screen]);
  await page.evaluate((chosen) => (document.documentElement.dataset.theme = chosen), theme);
  if (process.env.SETTE_SHOTS) {
    await page.screenshot({ path: join(process.env.SETTE_SHOTS, `${look}.png`), fullPage: true });
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${look}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= VIEWPORTS[screen].width, `${look} is too wide`);
}

/**
 * Checks that axe-core finds nothing and that nothing overflows, in both sizes with a theme each. A touch page takes the
 * other two pairs, and screenshots take all four.
 */
export async function auditScreen(page, name) {
  await page.evaluate(`window.axe || (() => {${axe.source}})(); 0`);
  const [own, other] = page.hasTouch ? ["phone", "desktop"] : ["desktop", "phone"];
  const all = process.env.SETTE_SHOTS;
  await auditLook(page, name, other, "dark");
  if (all) await auditLook(page, name, other, "light");
  if (all) await auditLook(page, name, own, "dark");
  await auditLook(page, name, own, "light");
}

export async function press(locator) {
  const page = locator.page();
  if (!page.hasTouch) return locator.click();
  await page.tapEnded; // or the two might count as a double tap, which presses once
  await locator.tap();
  page.tapEnded = sleep(DOUBLE_TAP_MS);
  // If a redraw replaces the element, Playwright blocks its own tap and repeats it at once, which makes a double tap.
  const ignored = await page.evaluate(takeIgnoredDoubleTap).catch(() => false); // a tap that reloads the page worked
  if (ignored) await press(locator);
}

export const clickButton = (page, name) => press(page.getByRole("button", { name, exact: true }));
export const square = (page, name) => page.locator(`.square[data-key="${name}"]`);
export const waitForText = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const openTab = (page, name) => press(page.getByRole("tab", { name }));

export const buttonNamed = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const confirm = (page, name) => press(page.getByRole("dialog").getByRole("button", { name, exact: true }));
export const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);

/** Where a pointer would press the element, once it can be pressed. */
export async function centreOf(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second click of a double click, wherever the pointer is. */
export async function clickAgain(page) {
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** Waits until the page has no request under way but its long poll. */
export function waitForQuiet(page) {
  return waitUntil(async () => {
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    return page.traffic.isQuiet();
  });
}

export async function openFile(page, file) {
  await page.getByRole("link", { name: "Open" }).click();
  await page.getByLabel("A saved game").setInputFiles(file);
  await page.locator(".game").waitFor();
}

export async function typeMove(page, text, words = english) {
  await page.getByLabel(words.game.typeMove).fill(text);
  await page.keyboard.press("Enter");
}

/** Playwright reports no download in a stock Firefox, so this watches the folder. */
async function downloadInFirefox(page, name) {
  const before = readdirSync(DOWNLOADS);
  await clickButton(page, name);
  const isNew = (file) => !before.includes(file) && !file.endsWith(".part") && statSync(join(DOWNLOADS, file)).size > 0;
  return join(DOWNLOADS, await waitUntil(() => readdirSync(DOWNLOADS).find(isNew)));
}

export async function clickDownload(page, name) {
  if (FIREFOX) return downloadInFirefox(page, name);
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, name)]);
  return download.path();
}

export function waitForFen(page, fen) {
  return page.waitForFunction((wanted) => document.querySelector('[data-key="FEN"]')?.value === wanted, fen);
}

/** Waits until the page shows the last position of `view`. */
export const waitForPosition = (page, view) => waitForFen(page, view.position.fen);

/** For tests that have no use for the review, which would only keep the processor busy. */
export function withoutReview(page) {
  return page.traffic.stub("review", { seat: 0 });
}

export async function clickMove(page, move, moves = [move]) {
  if (move.kind === "pass") return clickButton(page, "Pass");
  await press(square(page, move.from));
  await press(square(page, move.to));
  const alternatives = moves.filter(({ from, to }) => from === move.from && to === move.to);
  if (alternatives.length > 1) await press(page.locator(`.move-chooser [data-key="${move.token}"]`));
}

/** Makes a move of Plimil from its token alone, by way of the chooser if that opens. */
export async function pressToken(page, token) {
  const [from, to] = token.match(/../g);
  await press(square(page, from));
  await press(square(page, to));
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  const choice = page.locator(`.move-chooser [data-key="${token.split(":")[0]}"]`);
  if (await choice.isVisible()) await press(choice);
}

/** Makes the person's moves on the page until the game is over, and returns the final view. */
export async function playOut(page, server, makeMove) {
  for (let ply = 0; ;) {
    const view = await server.view(
      ({ result, awaits_entry, position }) => result || (awaits_entry && position.ply > ply),
    );
    await waitForPosition(page, view);
    if (view.result) return view;
    ply = view.position.ply;
    await makeMove(view.position.picture.moves, view);
  }
}

export async function playPlimilOut(page, server) {
  return playOut(page, server, (moves) =>
    clickMove(page, moves.find(({ kind }) => kind === "capture") ?? moves.at(-1), moves),
  );
}
