// A property test of the page and its server. SETTE_SEED and SETTE_STEPS choose another run. The seed fixes the
// presses; the dice and the set-ups are the server's own, so a failure lists the steps that led to it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { clickAgain, closePage, openPage, square, waitForQuiet, withoutReview } from "./browser.js";
import { leaks, PEOPLE, picker, QUICK_SETTE, Server, withVariants } from "./server.js";

const SEED = Number(process.env.SETTE_SEED ?? 1);
const STEPS = Number(process.env.SETTE_STEPS ?? 20);
// These end soon, so that a run has finished games to lose.
const VARIANTS = "[brief:plimil]\nply_limit = 3\n[dash:jungle]\nturn_limit = 2";
const TABLES = {
  "Plimil at one screen": { variant: "brief", players: PEOPLE.slice(0, 2) },
  "Plimil against an engine": { variant: "brief", players: [QUICK_SETTE, PEOPLE[0]] },
  "Jungle at one screen": { variant: "dash", players: PEOPLE.slice(0, 2) },
};
const ONWARD = ".game-status button, .builder button:text-is('Confirm')";
const ASIDE = "button:text-is('Take back'), button:text-is('Resign'), [aria-label='Previous move']";

/** Each presses once for the user. `between` waits until the page shows what the first half has done. */
const GESTURES = {
  click: (page, target) => target.click(),
  "quick double click": (page, target) => target.dblclick(),
  "slow double click": async (page, target, between) => {
    await target.click();
    await between();
    await clickAgain(page);
  },
  "held Enter": async (page, target, between) => {
    await target.click({ trial: true });
    await target.focus();
    await page.keyboard.down("Enter");
    await between();
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
  },
};

const isPerson = ({ terms }, seat) => !terms.players[seat].engine;
const choicesOf = (view) =>
  [...view.setups, ...view.moves].filter(({ seat, token }) => isPerson(view, seat) && !token.startsWith("roll"));

class RandomUser {
  steps = [];
  finished = new Map();
  /** Every state that the page was sent. */
  received = [];

  constructor(t, server, page) {
    Object.assign(this, { t, server, page, pick: picker(SEED) });
  }

  /** Waits until the game needs a person, and the page shows it so. */
  async settle() {
    await waitForQuiet(this.page);
    const view = await this.server.view((game) => game.result || game.awaits_entry || game.awaits_hand_over);
    const building = view.position.phase === "setup" && view.awaits_entry;
    const shows = ([command, isBuilder]) =>
      isBuilder
        ? document.querySelector(".builder")
        : document.querySelector('[data-key="Move list"]')?.value === command;
    await this.page.waitForFunction(shows, [view.command, building]);
    await waitForQuiet(this.page);
    return view;
  }

  async step() {
    const before = await this.settle();
    const games = (await this.server.storedIds()).length;
    const kind = this.pick([...Array(11).fill("onward"), "aside", "aside", "aside", "reload", "restart"]);
    const label = kind === "reload" || kind === "restart" ? await this[kind]() : await this.press(before, kind);
    const after = await this.settle();
    assert.ok((await this.server.storedIds()).length <= games + 1, "one press made several games");
    this.checkSeats(before, after, label);
    await this.checkSecrets(after);
    await this.checkFinishedGames(after);
  }

  async reload() {
    this.steps.push("reload");
    await this.page.reload();
    return "";
  }

  async restart() {
    const signal = this.pick(["SIGTERM", "SIGKILL"]);
    this.steps.push(signal);
    await this.page.goto("about:blank");
    this.server = await this.server.restart(this.t, signal);
    await this.page.goto(`${this.server.link}#game`);
    return "";
  }

  /** Returns the label of what was pressed. */
  async press(view, kind) {
    const target = await this.findTarget(view, kind);
    const dialogs = await this.page.locator("dialog h2").allInnerTexts();
    const label = [...dialogs, (await target.textContent()) || (await target.getAttribute("aria-label"))].join(" ");
    const gesture = this.pick(Object.keys(GESTURES));
    this.steps.push(`${gesture}: ${label}`);
    await GESTURES[gesture](this.page, target, () => this.settle());
    return label;
  }

  async findTarget(view, kind) {
    const { page } = this;
    const all = (selector) => page.locator(selector).filter({ visible: true }).all();
    if (await page.locator("dialog").count()) return this.pick(await all("dialog button"));
    if (await page.locator(".builder").count()) await page.getByRole("button", { name: "Random" }).click();
    const aside = kind === "aside" ? await page.locator(ASIDE).and(page.locator(":enabled:visible")).all() : [];
    const buttons = aside.length > 0 ? aside : await all(ONWARD);
    if (buttons.length > 0) return this.pick(buttons);
    const { from, to } = this.pick(view.position.picture.moves.filter((move) => move.kind === "jump"));
    await square(page, from).press("Escape");
    await square(page, from).click();
    return square(page, to);
  }

  checkSeats(before, after, label) {
    if (after.id !== before.id) return;
    const added = choicesOf(after).slice(choicesOf(before).length);
    assert.ok(added.length <= 1, "one press made several choices");
    for (const { seat } of added) assert.equal(seat, before.position.mover, "a press chose for another seat");
    const nameOf = (seat) => after.terms.players[seat].name;
    if (after.viewer !== undefined && after.viewer !== before.viewer && after.keeps_secrets)
      assert.equal(label, `I am ${nameOf(after.viewer)}`, "the screen changed hands unasked");
    if (after.result?.ending !== "resignation" || before.result) return;
    const alone = after.terms.players.some(({ engine }) => engine);
    assert.ok(
      label.startsWith(alone ? "Resign?" : `Resign for ${nameOf(after.result.at_fault)}`),
      "a wrong seat resigned",
    );
  }

  async checkSecrets(view) {
    const onScreen = await this.page.evaluate(() =>
      [...document.querySelectorAll("input")].map(({ value }) => value).join(" "),
    );
    const shown = [[view, onScreen], ...this.received.splice(0).map((table) => [table, JSON.stringify(table)])];
    for (const [{ id, viewer, result }, text] of shown) {
      const others = result ? [] : (await this.server.stored(id)).setups.filter(({ player }) => player - 1 !== viewer);
      for (const { player, move } of others) assert.ok(!leaks(text, player - 1, move), "a secret was shown");
    }
    if (!view.keeps_secrets || view.viewer !== undefined) return;
    assert.equal(await this.page.locator(".block-card").count(), 0, "a set-up was shown during a hand-over");
  }

  async checkFinishedGames({ id, result }) {
    if (result && !this.finished.has(id)) this.finished.set(id, await this.server.stored(id));
    for (const [game, record] of this.finished)
      assert.deepEqual(await this.server.stored(game), record, "a finished game changed");
  }
}

for (const [name, { variant, players }] of Object.entries(TABLES)) {
  test(`in ${name}, random presses, reloads and restarts lose no finished game, act for no other seat and show no secret`, async (t) => {
    const server = await Server.start(t, withVariants(VARIANTS));
    await server.newGame(players, { variant });
    const page = await openPage(t, server, "#game");
    await withoutReview(page);
    const user = new RandomUser(t, server, page);
    await page.traffic.onAnswer((answer) => void (answer?.table && user.received.push(answer.table)));
    try {
      while (user.steps.length < STEPS || user.finished.size === 0) await user.step();
    } catch (error) {
      throw new Error(`with seed ${SEED}, after:\n${user.steps.join("\n")}\n${error.message}`, { cause: error });
    }
    await closePage(page);
  });
}
