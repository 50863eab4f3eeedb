// Variations on the page. SETTE_SEED and SETTE_STEPS choose another run of the property test.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { test } from "node:test";

import {
  auditScreen,
  clickButton,
  clickDownload,
  closePage,
  openPage,
  openTab,
  press,
  pressToken,
  testOnEachDevice,
  typeMove,
  waitForFen,
  waitForPosition,
  waitForQuiet,
  waitForText,
  withoutReview,
} from "./browser.js";
import { BLUE_SETUP, PEOPLE, picker, RED_SETUPS, Server, SERVER_ONLY, SHARED_MOVES, tempDir } from "./server.js";

const SEED = Number(process.env.SETTE_SEED ?? 1);
const STEPS = Number(process.env.SETTE_STEPS ?? 120);
const OPENING = [BLUE_SETUP, RED_SETUPS[0], ...SHARED_MOVES];

async function finishedGame(server) {
  const { id: game } = await server.newGame(PEOPLE.slice(0, 2));
  for (const token of OPENING) await server.playInTurn(token);
  return (await server.call("resign", { game, seat: 0 })).table;
}

async function openMoves(t, server, device) {
  const page = await openPage(t, server, "#home", device);
  await withoutReview(page);
  await press(page.getByRole("link", { name: "Game", exact: true }));
  await openTab(page, "Moves");
  return page;
}

const waitForVariations = (server, tokens) =>
  server.view(({ variations }) => `${variations.map(({ token }) => token)}` === `${tokens}`);

testOnEachDevice(
  "variations nest, take comments, are promoted and deleted with an undo, and outlast a restart",
  async (t, device) => {
    let server = await Server.start(t);
    const played = await finishedGame(server);
    const page = await openMoves(t, server, device);
    await press(page.locator('.moves [data-key="3"]'));
    for (const [token, next] of [
      ["f5f3", "d3d5"],
      ["e6c6", "d3d5"],
    ]) {
      await waitForText(page, "After move 1");
      await pressToken(page, token);
      await waitForText(page, "Variation");
      await pressToken(page, next);
      await page.locator(`.moves [aria-current="true"][title^="${next}"]`).waitFor();
      await clickButton(page, "Back to the game");
    }
    await press(page.locator('.moves [title^="e6c6"]'));
    await clickButton(page, "Comment");
    await page.getByRole("textbox", { name: "Comment" }).fill("<i>Sharper} still");
    await clickButton(page, "Save");
    await clickButton(page, "Promote");
    await page.locator('.variation:nth-of-type(1) [title^="e6c6"]').waitFor();
    await waitForText(page, "<i>Sharper} still");
    await auditScreen(page, "variations");
    const whole = await server.view();
    await clickButton(page, "Delete from here");
    await waitForText(page, "After move 1");
    assert.equal((await server.view()).variations.length, 2);
    await clickButton(page, "Undo");
    await waitForText(page, "Sharper");
    await openTab(page, "Keep");
    const text = readFileSync(await clickDownload(page, "Download as PGN"), "utf8");
    await closePage(page);

    server = await server.restart(t);
    const reopened = (await (await Server.start(t)).call("open", { variant: "plimil", text })).table;
    for (const { variations, moves } of [await server.view(), reopened])
      assert.deepEqual([variations, moves], [whole.variations, played.moves]);
  },
);

testOnEachDevice(
  "a variation's move takes the outcome that the user chooses, even one that was not there",
  async (t, device) => {
    const server = await Server.start(t);
    await finishedGame(server);
    const page = await openMoves(t, server, device);
    await press(page.locator('.moves [data-key="3"]'));
    await clickButton(page, "Blue knew");
    await waitForQuiet(page);
    await pressToken(page, "e8c6");
    await waitForText(page, "What should e8–c6 show?");
    await auditScreen(page, "outcome");
    await press(page.getByRole("dialog").getByRole("button", { name: "turns Neutral" }));
    await waitForVariations(server, ["e8c6:lN"]);
    await clickButton(page, "Everything");
    await waitForText(page, "This line needs other counters");
    await auditScreen(page, "other-outcome");
    await clickButton(page, "Red");
    await waitForVariations(server, ["e8c6:lN", "e8c6:lR"]); // the peg stays as it was supposed
    await closePage(page);
  },
);

class Node {
  children = [];

  constructor(token, parent, played = false) {
    Object.assign(this, { token, parent, played });
    parent?.children.push(this);
  }

  get line() {
    return this.parent ? [...this.parent.line, this.token] : [];
  }

  get variations() {
    return this.children.filter(({ played }) => !played);
  }

  get shape() {
    return [this.token, this.comment, this.children.map((child) => child.shape)];
  }

  copy(parent) {
    const node = Object.assign(new Node(this.token, parent, this.played), { comment: this.comment });
    for (const child of this.children) child.copy(node);
    return node;
  }

  /** The last node that there is of that line. */
  find([first, ...rest]) {
    return this.children.find(({ token }) => token === first)?.find(rest) ?? this;
  }
}

function treeOf({ setups, moves, variations }) {
  const nodes = [new Node()];
  const add = ({ token, comment }, parent, played) =>
    nodes.push(Object.assign(new Node(token, parent, played), { comment }));
  for (const move of [...setups, ...moves]) add(move, nodes.at(-1), true);
  for (const move of variations) add(move, nodes[move.parent], false);
  return nodes[0];
}

/** Makes each edit on the page and on a tree of its own. Each returns false if it does not apply. */
class RandomAnalyst {
  pick = picker(SEED);
  earlier = [];

  constructor(server, page, view) {
    Object.assign(this, { server, page, root: treeOf(view) });
    this.node = this.root.find([...view.setups, ...view.moves].map(({ token }) => token));
  }

  async position(line = this.node.line) {
    return (await this.server.call("sandbox", { variant: "plimil", moves: line })).position;
  }

  remember() {
    this.earlier.push(this.root.copy());
  }

  async branch() {
    const { moves } = (await this.position()).picture;
    if (moves.length === 0) return false;
    const choice = this.pick(moves.slice(0, 3)).token; // few, so that some come twice
    const { token } = (await this.position([...this.node.line, choice])).picture.last;
    const known = this.node.children.find((child) => child.token.split(":")[0] === choice);
    if (!known) this.remember();
    await typeMove(this.page, choice);
    this.node = known ?? new Node(await this.spelled(token), this.node);
  }

  async spelled(choice) {
    const view = await this.server.view(
      (game) => treeOf(game).find(this.node.line).children.length > this.node.children.length,
    );
    const { token } = treeOf(view).find(this.node.line).children.at(-1);
    assert.equal(token.split(":")[0], choice.split(":")[0]);
    return token;
  }

  async replay() {
    if (this.node.children.length === 0) return false;
    this.node = this.pick(this.node.children);
    await typeMove(this.page, this.node.token.split(":")[0]);
  }

  async back() {
    if (this.node.line.length <= 2) return false;
    this.node = this.node.parent;
    await clickButton(this.page, "Previous move");
  }

  async forward() {
    const next = this.node.children.find(({ played }) => played === this.node.played);
    if (!next) return false;
    this.node = next;
    await clickButton(this.page, "Next move");
  }

  async leave() {
    if (this.node.played) return false;
    while (!this.node.played) this.node = this.node.parent;
    await clickButton(this.page, "Back to the game");
  }

  async promote() {
    let fork = this.node;
    while (!fork.played && fork.parent.variations[0] === fork) fork = fork.parent;
    if (fork.played) return false;
    this.remember();
    const rank = (child) => (child.played ? 0 : child === fork ? 1 : 2);
    fork.parent.children.sort((a, b) => rank(a) - rank(b));
    await clickButton(this.page, "Promote");
  }

  async delete() {
    if (this.node.played) return false;
    this.remember();
    const { parent } = this.node;
    parent.children.splice(parent.children.indexOf(this.node), 1);
    this.node = parent;
    await clickButton(this.page, "Delete from here");
  }

  async comment() {
    if (this.node.line.length <= 2) return false;
    this.remember();
    this.node.comment = `${this.pick(["(a", "b}", "{c; $1", "é\\", "1-0"])} ${this.node.comment?.length ?? 0}${this.node.comment ?? ""}`;
    await clickButton(this.page, "Comment");
    await this.page.getByRole("textbox", { name: "Comment" }).fill(this.node.comment);
    await clickButton(this.page, "Save");
  }

  async undo() {
    if (this.earlier.length === 0) return false;
    this.root = this.earlier.pop();
    this.node = this.root.find(this.node.line);
    await clickButton(this.page, "Undo");
  }

  async check() {
    await waitForQuiet(this.page);
    await waitForFen(this.page, (await this.position()).fen);
    await waitForQuiet(this.page);
    assert.deepEqual(treeOf(await this.server.view()).shape, this.root.shape);
    const current = await this.page
      .locator('.moves [aria-current="true"]')
      .evaluateAll((all) => all.map(({ title }) => title));
    assert.deepEqual(current, this.node.line.slice(2).slice(-1));
  }
}

test("through random moves, steps and edits the board shows the chosen line, no move comes twice, and PGN reads back the same", async (t) => {
  const [server, reader] = [await Server.start(t), await Server.start(t)];
  const view = await finishedGame(server);
  const page = await openMoves(t, server);
  await waitForPosition(page, view);
  const analyst = new RandomAnalyst(server, page, view);
  const kinds =
    "branch branch branch branch replay back back back forward leave promote promote delete comment undo".split(" ");
  const steps = [];
  try {
    while (steps.length < STEPS) {
      steps.push(analyst.pick(kinds));
      if ((await analyst[steps.at(-1)]()) === false) steps.pop();
      await analyst.check();
      const text = await server.call("pgn", { game: view.id });
      const { table } = await reader.call("open", { variant: "plimil", text });
      assert.deepEqual(treeOf(table).shape, analyst.root.shape);
    }
  } catch (error) {
    throw new Error(`with seed ${SEED}, after ${steps.join(", ")}\n${error.message}`, { cause: error });
  }
  assert.deepEqual(new Set(steps), new Set(kinds));
  await closePage(page);
});

test("a stored game of format 1 opens with its variations, its comment and its links", SERVER_ONLY, async (t) => {
  const state = tempDir();
  cpSync(new URL("format-1-variations", import.meta.url), state, { recursive: true });
  const server = await Server.start(t, ["--listen", "127.0.0.1"], { state });
  const [game] = server.storedIds();
  const { variations } = (await server.call("resume", { game })).table;
  assert.deepEqual(variations, [
    { parent: 3, seat: 1, token: "f5f3:sR", comment: "Sharper" },
    { parent: 7, seat: 0, token: "d3d5:sB" },
    { parent: 7, seat: 0, token: "b4d6:lB" },
  ]);
  assert.equal((await server.asGuest(server.stored(game).table.link_keys[1]).view()).viewer, 1);
});
