// A fuzzer of shared links. It tries a few, or goes on for FUZZ_SECONDS. SETTE_SEED chooses other ones.
import assert from "node:assert/strict";
import { test } from "node:test";

import { closePage } from "../browser.js";
import { picker } from "../server.js";
import { contentsOf, FORMAT_1_LINKS, linkHolding } from "./links.js";
import { Site } from "./site.js";

const LEAST_LINKS = 150;
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const SEEDS = [
  ...Object.values(FORMAT_1_LINKS).map((link) => JSON.parse(contentsOf(link))),
  { variant: "jungle3", text: "roll:2135" },
  { variant: "long", variant_text: "[long:jungle]\ncoconuts = 9\n", text: "0,0,0:1:0/0,0,0:1:0 - 1 roll 0" },
];
const FIELDS = ["variant", "variant_text", "text", "fen", "within"];
const VALUES = [undefined, null, true, 0, 1, -1, 2.5, 1e300, "", "3", "jungle", "<b>x</b>", "\ud800", [], ["x"], {}];
const CHARACTERS = [...'0129?-_=:,/ \n\0"[]{}()%abcnrBNRé'];
// What the browser or a library says of a fault of ours.
const INTERNAL_ERROR = /json\.exception|std::|is not (a function|iterable)|cannot read|undefined|\[object|abort/i;

const pick = picker(Number(process.env.SETTE_SEED ?? 1));

function mutateText(text) {
  const place = () => pick([...Array(text.length + 1).keys()]);
  const [start, other] = [place(), place()];
  const inserted = pick([pick(CHARACTERS), "", text.slice(other, other + 9)]);
  return text.slice(0, start) + inserted + text.slice(start + pick([0, 1, 1, 4, text.length]));
}

function mutateField(shared) {
  const field = pick(FIELDS);
  const edited = mutateText(typeof shared[field] === "string" ? shared[field] : "");
  return { ...shared, [field]: pick([edited, edited, pick(VALUES), pick(SEEDS)[field]]) };
}

/** Most mutations are of the fields, since nearly any change to the packed bytes fails their checksum. */
function nextLink() {
  let shared = mutateField(pick(SEEDS));
  while (pick([true, false, false])) shared = mutateField(shared);
  const json = JSON.stringify(shared);
  const link = linkHolding(pick([json, json, json, json, mutateText(json)]));
  return pick([link, link, link, link, `#shared/${mutateText(link.slice("#shared/".length))}`]);
}

/** It runs in the page, and tells what the link led to. */
async function follow(link) {
  const { currentGame } = await import(new URL("api.js", location.href).href);
  const screen = document.getElementById("screen");
  const [gameBefore, screenBefore] = [currentGame()?.id, screen.firstChild];
  history.replaceState(null, "", "#idle");
  location.hash = link;
  const deadline = Date.now() + 60_000;
  while (screen.firstChild === screenBefore || screen.textContent === "") {
    if (Date.now() > deadline) throw new Error(`no screen follows ${link}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  const opened = screen.querySelector(".game, .puzzle") !== null;
  return { opened, text: screen.textContent, sameGame: currentGame()?.id === gameBefore };
}

test("a mutated link opens, or is refused in the page's own words and leaves the game as it was", async (t) => {
  const page = await (await Site.start(t)).openTab();
  await page.locator(".home").waitFor();
  const end = Date.now() + SECONDS * 1000;
  const counts = { opened: 0, refused: 0 };
  while (counts.opened + counts.refused < LEAST_LINKS || Date.now() < end) {
    const link = nextLink();
    const { opened, text, sameGame } = await page.evaluate(follow, link);
    assert.deepEqual(page.errors, [], link);
    assert.doesNotMatch(text, INTERNAL_ERROR, `${link} shows: ${text}`);
    assert.ok(opened || (sameGame && /^This link cannot be opened./.test(text)), `${link} shows: ${text}`);
    ++counts[opened ? "opened" : "refused"];
  }
  t.diagnostic(`${counts.opened} links opened, and ${counts.refused} were refused`);
  assert.ok(counts.opened > 0 && counts.refused > 0);
  await closePage(page);
});
