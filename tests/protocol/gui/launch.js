// Starts Chromium, or the Firefox that SETTE_FIREFOX names, and opens pages that are watched for errors.
import { execFileSync } from "node:child_process";
import { after } from "node:test";

import { chromium, firefox } from "playwright-core";

import { tempDir } from "./server.js";

const QUIET_FLAGS = ["gpu", "quic", "background-networking", "component-update", "sync"].map(
  (part) => `--disable-${part}`,
);
export const VIEWPORTS = { phone: { width: 375, height: 720 }, desktop: { width: 1280, height: 800 } };
export const FIREFOX = process.env.SETTE_FIREFOX;
export const DOWNLOADS = tempDir();

function findChromium() {
  const search = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  return process.env.CHROMIUM ?? execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
}

function launch() {
  if (FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX, downloadsPath: DOWNLOADS });
  return chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
}

// The tests of a file share one browser. Each has its own context, and so its own cookies and storage.
let browser;
after(() => browser?.close());

export async function newContext(t, options = {}) {
  browser ??= await launch();
  const context = await browser.newContext({ viewport: VIEWPORTS.desktop, reducedMotion: "reduce", ...options });
  t.after(() => context.close());
  context.hasTouch = options.hasTouch;
  return context;
}

const keepLastClick = () => window.addEventListener("click", (event) => (window.lastClick = event), true);

/** `page.errors` collects console errors and requests to any other origin. */
export async function newPage(context, origin) {
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  page.hasTouch = context.hasTouch;
  if (page.hasTouch) await page.addInitScript(keepLastClick);
  page.errors = [];
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  page.on("pageerror", (error) => page.errors.push(error.stack));
  page.on("request", (request) => request.url().includes(origin) || page.errors.push(request.url()));
  return page;
}
