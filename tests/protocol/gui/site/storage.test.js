// What the static site keeps: across tabs, without a network, through an update, and where storage fails.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import {
  buttonNamed,
  clickButton,
  clickDownload,
  clickMove,
  closePage,
  waitForPosition,
  waitForText,
} from "../browser.js";
import { FIREFOX } from "../launch.js";
import { BLUE_SETUP, QUICK_SETTE, waitUntil, YOU } from "../server.js";
import { Site, siteWith } from "./site.js";

const BACKUP = fileURLToPath(new URL("format-1/backup.json", import.meta.url));
const WITH_SERVICE_WORKER = { serviceWorkers: "allow" };

const goHome = (page) => page.getByRole("link", { name: "Sette" }).click();
const importFile = (page, file) => page.getByLabel("Import a backup").setInputFiles(file);
const waitUntilKept = (page) => waitUntil(() => page.evaluate(() => navigator.serviceWorker.controller !== null));

async function startGame(site) {
  await site.newGame([YOU, QUICK_SETTE]);
  await site.play(BLUE_SETUP);
  await site.view(({ awaits_entry }) => awaits_entry);
  return site.openPage("#game", {});
}

/** Makes a move on the page, and waits for the engine's. */
async function playMove(site, page) {
  const before = await site.view(({ awaits_entry }) => awaits_entry);
  await waitForPosition(page, before);
  await clickMove(page, before.position.picture.moves[0], before.position.picture.moves);
  const after = await site.view(({ moves }) => moves.length === before.moves.length + 2);
  await waitForPosition(page, after);
  return after;
}

test("after one visit the site plays, reviews and poses puzzles with no network", async (t) => {
  const site = await Site.start(t, [], WITH_SERVICE_WORKER);
  const first = await site.openTab();
  await waitUntilKept(first);
  await closePage(first);
  site.host.stop();
  const page = await site.openTab("?from=homescreen");
  await clickButton(page, "Play now");
  await waitForText(page, "Your move");
  const { id: game } = await playMove(site, page);
  await site.call("resign", { game });
  assert.equal((await site.call("review", { game, ply: 3 })).seat, 0);
  await page.getByRole("link", { name: "Puzzles" }).click();
  await buttonNamed(page, "Share a link").waitFor();
  await closePage(page);
});

test("Chromium finds the site fit to install as an app", { skip: FIREFOX && "Firefox installs no apps" }, async (t) => {
  const site = await Site.start(t, [], WITH_SERVICE_WORKER);
  const page = await site.openTab();
  await waitUntilKept(page);
  const devtools = await site.context.newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], site.link.href, site.link.href]);
  for (const { url } of manifest.icons) assert.equal((await fetch(url)).status, 200);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test("a new version of the site is offered, replaces the old one whole, and goes on with the stored game", async (t) => {
  const site = await Site.start(t, [], WITH_SERVICE_WORKER);
  const page = await startGame(site);
  await waitUntilKept(page);
  const played = await playMove(site, page);
  site.host.folder = siteWith("main.js", "window.isUpdated = true;");
  const worker = join(site.host.folder, "service_worker.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/VERSION = "\w+"/, 'VERSION = "next"'));
  await page.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await waitForText(page, "A new version is ready");
  assert.equal(await page.evaluate(() => window.isUpdated), undefined);
  await clickButton(page, "Update");
  await page.waitForFunction(() => window.isUpdated);
  assert.equal((await playMove(site, page)).id, played.id);
  assert.match((await page.evaluate(() => caches.keys())).join(), /^[^,]* next$/);
  await closePage(page);
});

test("two tabs take turns with one game, and no move is lost", async (t) => {
  const site = await Site.start(t);
  const first = await startGame(site);
  await playMove(site, first);
  const second = await site.openTab("#game");
  await waitForText(first, "Sette is in use in another tab");
  const played = await playMove(site, second);
  await first.bringToFront();
  await first.keyboard.press("Shift");
  await waitForPosition(first, played);
  await waitForText(second, "Sette is in use in another tab");
  site.page = first;
  await playMove(site, first);
  assert.equal((await site.stored(played.id)).moves.length, 6);
  assert.deepEqual([await site.storedIds(), first.errors, second.errors], [[played.id], [], []]);
});

test("a tab that has not heard of another cannot overwrite its moves", async (t) => {
  const deaf = siteWith("site/worker.js", "BroadcastChannel.prototype.postMessage = () => {};");
  const site = await Site.start(t, [], { folder: deaf });
  const first = await startGame(site);
  const stale = await site.view();
  const played = await playMove(site, await site.openTab("#game"));
  await first.bringToFront();
  await clickMove(first, stale.position.picture.moves.at(-1), stale.position.picture.moves);
  await waitForText(first, "Sette is in use in another tab");
  await first.keyboard.press("Shift");
  await waitForText(first, "The game has moved on");
  await waitForPosition(first, played);
  assert.equal((await site.stored(played.id)).moves.length, 2);
});

test(
  "with storage full the game goes on and says so, and is stored once there is room",
  { skip: FIREFOX && "only Chromium lets a test set the quota" },
  async (t) => {
    const site = await Site.start(t);
    const blank = await site.openTab("icon.svg");
    const devtools = await site.context.newCDPSession(blank);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.link.origin, quotaSize: 1 });
    await site.openTab();
    const page = await startGame(site);
    await waitForText(page, "storage is full");
    await playMove(site, page);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: site.link.origin });
    const played = await playMove(site, page);
    await page.getByText("storage is full").waitFor({ state: "hidden" });
    await page.reload();
    await waitForPosition(page, played);
    await closePage(page);
  },
);

test("with storage refused the game goes on and says so, and a backup takes it to another browser", async (t) => {
  const folder = siteWith("site/files.js", 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };');
  appendFileSync(join(folder, "preferences.js"), 'Object.defineProperty(window, "localStorage", { get: () => null });');
  const site = await Site.start(t, [], { folder });
  const page = await startGame(site);
  await waitForText(page, "lets the page store nothing");
  const played = await playMove(site, page);
  await goHome(page);
  const file = await clickDownload(page, "Export a backup");

  const other = await Site.start(t);
  const otherPage = await other.openTab();
  await importFile(otherPage, file);
  await otherPage.locator(".saved-game .grow").click();
  await waitForPosition(otherPage, played);
  await playMove(other, otherPage);
  await Promise.all([page, otherPage].map(closePage));
});

test("a backup of format 1 opens whole, as an editor may have saved it, and adds nothing the second time", async (t) => {
  const site = await Site.start(t);
  const page = await site.openTab();
  const text = readFileSync(BACKUP, "utf8");
  const utf16 = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await importFile(page, { name: "backup.json", mimeType: "text/plain", buffer: utf16 });
  await waitForText(page, "Added 2 games and 1 set-up.");
  await importFile(page, BACKUP);
  await waitForText(page, "Added 0 games and 0 set-ups.");
  assert.deepEqual(JSON.parse(await site.call("export")), JSON.parse(text));
  for (const { id } of JSON.parse(text).games) assert.equal((await site.call("resume", { game: id })).table.id, id);
  await closePage(page);
});

test("an import keeps both sides of a clash, and a broken backup adds nothing", async (t) => {
  const site = await Site.start(t);
  const backup = JSON.parse(readFileSync(BACKUP, "utf8"));
  const restore = (changes) => site.tryCall("import", { text: JSON.stringify({ ...backup, ...changes }) });
  const [name, setup] = Object.entries(backup.setups)[0];
  assert.match((await restore({ sette_backup: 2 })).error, /needs a later version/);
  assert.match((await restore({ games: [...backup.games, { id: "../x", text: "" }] })).error, /not the id of a game/);
  assert.match((await restore({ setups: { [name]: setup, other: 7 } })).error, /set-up 'other'/);
  assert.match((await site.tryCall("import", { text: '{"sette_backup":1,"ga' })).error, /not a whole backup/);
  assert.deepEqual([await site.storedIds(), (await site.call("setup-names")).saved], [[], []]);
  await restore({});
  const clashing = { games: [{ ...backup.games[0], text: "damaged" }], setups: { [name]: { ...setup, player: 2 } } };
  assert.deepEqual((await restore(clashing)).answer, { games: 1, setups: 1 });
  assert.deepEqual([(await site.storedIds()).length, (await site.call("setup-names")).saved], [3, [name, `${name} 2`]]);
});
