// Drives the page in Chromium. With SETTE_SHOTS set to a folder, each audited screen is photographed there too.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import axe from "axe-core";
import { chromium } from "playwright-core";

const QUIET_FLAGS = ["gpu", "quic", "background-networking", "component-update", "sync"].map(
  (part) => `--disable-${part}`,
);
const VIEWPORTS = { phone: { width: 375, height: 720 }, desktop: { width: 1280, height: 800 } };

function findChromium() {
  const search = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  return process.env.CHROMIUM ?? execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
}

/** `page.faults` gathers the console's errors, and requests to any other server. The test fails unless it ends empty. */
export async function openPage(t, server, hash = "", options = {}) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  t.after(() => browser.close());
  const context = await browser.newContext({ viewport: VIEWPORTS.desktop, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  page.errors = [];
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  page.on("pageerror", (error) => page.errors.push(error.stack));
  page.on("request", (request) => request.url().includes(server.link.origin) || page.errors.push(request.url()));
  await page.goto(server.link + hash);
  return page;
}

export async function closePage(page) {
  await page.context().close();
  assert.deepEqual(page.errors, []);
}

/** On a phone in the dark and on a desktop in the light: no serious finding from axe, and nothing wider than the screen. */
export async function auditScreen(page, name) {
  await page.evaluate(`window.axe || (() => {${axe.source}})(); 0`);
  for (const [screen, size] of Object.entries(VIEWPORTS)) {
    await page.setViewportSize(size);
    await page.evaluate(
      (theme) => (document.documentElement.dataset.theme = theme),
      screen === "phone" ? "dark" : "light",
    );
    if (process.env.SETTE_SHOTS) {
      await page.screenshot({ path: join(process.env.SETTE_SHOTS, `${name}-${screen}.png`), fullPage: true });
    }
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${name}, ${screen}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= size.width, `${name} is too wide`);
  }
}

export const clickButton = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const square = (page, name) => page.locator(`.square[data-key="${name}"]`);
export const waitForText = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const openTab = (page, name) => page.getByRole("tab", { name }).click();

export async function clickDownload(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), clickButton(page, name)]);
  return download.path();
}

/** Waits until the page shows that table's last position. */
export function waitForPosition(page, view) {
  const shown = (fen) => document.querySelector('[data-key="FEN"]')?.value === fen;
  return page.waitForFunction(shown, view.position.fen);
}

export async function clickMove(page, move, moves = [move]) {
  if (move.kind === "pass") return clickButton(page, "Pass");
  await square(page, move.from).click();
  await square(page, move.to).click();
  const alternatives = moves.filter(({ from, to }) => from === move.from && to === move.to);
  if (alternatives.length > 1) await page.locator(`.move-chooser [data-key="${move.token}"]`).click();
}

/** Makes the person's moves on the page until the game is over, and gives its last state. */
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
