import { button, causeOf, counted, palette, statusLine, toast } from "../../ui/controls.js";
import { html, refill } from "../../ui/dom.js";
import { ask, command } from "../../api.js";
import { Draft, readSetup } from "./draft.js";
import { halo } from "../board/highlights.js";
import { counterIcon, pegIcon } from "../board/pieces.js";
import { offerSaved, offerToSave } from "./saved_setups.js";
import { Surface } from "../board/view.js";
import { COLOURS, NAMES, SLOTS } from "../text.js";

/** @import {Position, Table} from "../../types.js" */
/** @import {Filling} from "./draft.js" */

const ADVICE =
  "Pick a counter, then its slots. The framed slot shows on that peg, so it holds your colour. " +
  "A captured block is turned over, and its top and bottom swap.";

class Builder {
  #cards = html("div", { class: "fillings" });
  #supply = html("div", { class: "stack" });
  #verdict = statusLine();
  #confirm = button("Confirm", () => this.#submit(this.#draft.token), { class: "primary" });
  #save = button("Save", () => offerToSave(this.#place, this.#draft.token));
  #surface = new Surface({ press: (square) => this.#cardOf(square)?.focus() });
  #draft;
  #tool;
  #place;
  #seat;
  #submit;

  /**
   * @param {Table} table
   * @param {Position<import("../types.js").Picture>} position
   * @param {() => void} close
   */
  constructor(table, position, close) {
    const corrects = position.ply < table.position.ply;
    this.#place = { game: table.id, ply: position.ply };
    this.#seat = position.mover;
    this.#draft = new Draft(position.picture, position.mover);
    this.#tool = this.#draft.colour;
    this.#submit = (/** @type {string} */ token) =>
      command(corrects ? "correct" : "move", { ...this.#place, token }).then(close);
    const old = table.setups[position.ply]?.token;
    if (old && old !== "?") this.#draft.fillings = readSetup(old);
    const panel = html(
      "section",
      { class: "card stack" },
      html("h1", {}, `${NAMES[this.#draft.colour]}, fill your blocks in secret`),
      this.#shortcuts(),
      html("p", { class: "aside" }, ADVICE),
      this.#supply,
      this.#cards,
      this.#verdict.element,
      html(
        "div",
        { class: "row" },
        this.#confirm,
        this.#save,
        table.terms.mode === "board" && button("I have forgotten it", () => this.#submit("?")),
        corrects && button("Cancel", close),
      ),
    );
    this.element = html("div", { class: "beside builder" }, this.#surface.element, panel);
    this.#edit(() => {});
  }

  #shortcuts() {
    const askEngine = () => ask("analyse", { ...this.#place, lines: 1, milliseconds: 400 });
    return html(
      "div",
      { class: "row" },
      button("Ask the engine", async () => this.#use((await askEngine())[0].moves[0])),
      button("Random", async () => this.#use(await ask("random", this.#place))),
      button("Fill the rest", () => this.#edit(() => this.#draft.fillTheRest())),
      button("Saved…", () => offerSaved(this.#seat, (token) => this.#use(token))),
      button("Clear", () => this.#edit(() => this.#draft.clear())),
    );
  }

  /** @param {string} token */
  async #use(token) {
    const spelled = await ask("spelling", { ...this.#place, token });
    this.#edit(() => (this.#draft.fillings = readSetup(spelled)));
  }

  /** @param {() => unknown} change */
  #edit(change) {
    change();
    this.#surface.draw(this.#draft.preview, this.#seat, true);
    refill(
      this.#cards,
      this.#draft.fillings.map((filling) => this.#drawCard(filling)),
    );
    refill(this.#supply, this.#drawSupply());
    void this.#judge();
  }

  async #judge() {
    const { token, emptySlots } = this.#draft;
    this.#confirm.disabled = this.#save.disabled = true;
    const fault =
      emptySlots > 0
        ? `${counted(emptySlots, "slot")} to fill.`
        : await ask("spelling", { ...this.#place, token }).then(
            () => "",
            (error) => causeOf(error).replace(/^.*': /, ""),
          );
    if (token !== this.#draft.token) return;
    this.#verdict.say(fault || "This set-up is legal.", fault !== "" && emptySlots === 0);
    this.#confirm.disabled = this.#save.disabled = fault !== "";
  }

  #drawSupply() {
    const left = (/** @type {string} */ letter) => {
      const count = this.#draft.left(letter);
      return html("b", { class: count < 0 && "fault" }, count < 0 ? `${-count} too many` : `${count} left`);
    };
    /** @type {[string, ...import("../../ui/dom.js").Child[]][]} */
    const counters = COLOURS.map((colour) => [colour, counterIcon(colour), `${NAMES[colour]} `, left(colour)]);
    const pegs = ["s", "l"].map((size) => html("span", {}, pegIcon(size), ` ${NAMES[size]} pegs: `, left(size)));
    return [
      palette("Counters", counters, this.#tool, (tool) => (this.#tool = tool)),
      html("p", { class: "row" }, pegs),
    ];
  }

  /** @param {Filling} filling */
  #drawCard(filling) {
    const { square, peg, counters } = filling;
    const slots = counters.map((counter, slot) => {
      const shows = slot === this.#draft.windowOf(filling);
      const attributes = { "aria-label": `${square} ${SLOTS[slot]}: ${counter === "?" ? "empty" : NAMES[counter]}` };
      const key = { "data-key": `${square} ${slot}`, class: shows ? "slot window" : "slot", disabled: shows };
      return button([counterIcon(counter)], () => this.#putCounter(filling, slot), { ...attributes, ...key });
    });
    const pegButton = button([pegIcon(peg)], () => this.#edit(() => this.#draft.changePeg(filling)), {
      "aria-label": `${square} peg: ${NAMES[peg]}`,
      "data-key": `${square} peg`,
      disabled: !this.#draft.inZone(filling),
    });
    const point = () => refill(this.#surface.under, halo(this.#surface, square, "selected"));
    const attributes = { class: "filling", "data-square": square, onpointerenter: point, onfocusin: point };
    return html("div", attributes, html("b", {}, square), slots, pegButton);
  }

  /**
   * @param {Filling} filling
   * @param {number} slot
   */
  #putCounter({ counters }, slot) {
    const takesOut = counters[slot] === this.#tool || (counters[slot] !== "?" && this.#draft.left(this.#tool) <= 0);
    if (!takesOut && this.#draft.left(this.#tool) <= 0) return toast(`No ${NAMES[this.#tool]} counter is left.`);
    this.#edit(() => (counters[slot] = takesOut ? "?" : this.#tool));
  }

  /** @param {string} square */
  #cardOf(square) {
    const slot = this.#cards.querySelector(`[data-square="${square}"] button:enabled`);
    return slot instanceof HTMLElement ? slot : undefined;
  }
}

/**
 * @param {Table} table
 * @param {number} ply At which the set-up is due.
 * @param {() => void} close
 */
export async function createBuilder(table, ply, close) {
  return new Builder(table, await ask("position", { game: table.id, ply }), close).element;
}
