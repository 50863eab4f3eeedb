import { button, causeOf, download, field, palette, select, statusLine, toggle } from "../../ui/controls.js";
import { html, inlineIcon, refill, svg } from "../../ui/dom.js";
import { recall, remember } from "../../preferences.js";
import { ask } from "../../api.js";
import { shape } from "../../ui/shapes.js";
import { designOf, paint, SQUARES, variantFile } from "./variant_draft.js";
import { counterIcon, pegIcon } from "../board/pieces.js";
import { Surface } from "../board/view.js";
import { SLOTS } from "../text.js";

/** @import {Lobby, Screen, Variant} from "../../types.js" */

/** @param {import("../../ui/shapes.js").Hue} hue */
const zoneIcon = (hue) =>
  inlineIcon(
    svg("rect", { class: `solid ${hue}`, x: -0.5, y: -0.5, width: 1, height: 1, rx: 0.15 }),
    shape(hue, 0.25, `emblem ${hue}`),
  );

/** @type {[string, string, () => Element | undefined][]} */
const TOOLS = [
  ["S", "Small peg", () => pegIcon("s")],
  ["L", "Large peg", () => pegIcon("l")],
  [".", "No peg", () => undefined],
  ["1", "Blue's zone", () => zoneIcon("blue")],
  ["2", "Red's zone", () => zoneIcon("red")],
  ["blue", "Blue starts", () => counterIcon("B")],
  ["red", "Red starts", () => counterIcon("R")],
];

/** @type {[string, string, string[]?][]} */
const KEYS = [
  ["small_shows", "A small peg shows", SLOTS],
  ["large_shows", "A large peg shows", SLOTS],
  ["facing", "Blue faces", ["n", "ne", "e", "se", "s", "sw", "w", "nw"]],
  ["large_pegs", "Large pegs a zone"],
  ["end_count", "The game ends at"],
  ["own", "Own counters"],
  ["opposing", "Opposing counters"],
  ["neutral", "Neutral counters"],
];

class Editor {
  #grid = html("div", {
    class: "design",
    role: "group",
    "aria-label": "Squares",
    onkeydown: (event) => this.#onKey(event),
  });
  #fields = html("div", { class: "fields" });
  #verdict = statusLine();
  #actions = html("fieldset", { class: "row" });
  #surface = new Surface();
  #tool = "L";
  #bothSides = true;
  #cursor = SQUARES[0];
  #design;

  /** @param {Variant[]} variants */
  constructor(variants) {
    this.#design = recall("design", designOf(variants[0].definition, "my-board"));
    const reset = (/** @type {string} */ name) => {
      const base = variants.find((variant) => variant.name === name);
      if (base) this.#design = designOf(base.definition, this.#design.name);
      this.#draw();
    };
    this.#actions.append(
      button("Play on it", () => (location.hash = "new/edited"), { class: "primary" }),
      button("Download", () => download(`${this.#design.name}.ini`, variantFile(this.#design))),
    );
    /** @type {[string, ...import("../../ui/dom.js").Child[]][]} */
    const tools = TOOLS.map(([tool, label, icon]) => [tool, icon(), label]);
    const drawing = html(
      "section",
      { class: "card stack" },
      html("h1", {}, "Board editor"),
      html("p", { class: "aside" }, "Our board is a reconstruction. Pick a tool, and click yours into shape."),
      palette("Tools", tools, this.#tool, (tool) => (this.#tool = tool)),
      this.#grid,
      toggle("Do the same on the opposite side", true, (checked) => (this.#bothSides = checked)),
      field("Start again from", select([["", "…"], ...variants.map(({ name }) => name)], "", reset)),
    );
    const result = html(
      "section",
      { class: "card stack" },
      this.#surface.element,
      this.#fields,
      this.#verdict.element,
      this.#actions,
    );
    this.element = html("div", { class: "editor" }, drawing, result);
    this.#draw();
  }

  #draw() {
    refill(
      this.#grid,
      SQUARES.map((square) => this.#drawCell(square)),
    );
    const name = html("input", { value: this.#design.name, maxlength: 40 });
    name.addEventListener("input", () => {
      this.#design.name = name.value.trim();
      void this.#check();
    });
    refill(
      this.#fields,
      field("Name", name),
      KEYS.map((key) => this.#drawKey(...key)),
    );
    void this.#check();
  }

  /** @param {string} square */
  #drawCell(square) {
    const parts = TOOLS.filter(([tool]) => tool === this.#design.cells[square] || tool === this.#design.starts[square]);
    const use = () => {
      this.#cursor = square;
      paint(this.#design, square, this.#tool, this.#bothSides);
      this.#draw();
    };
    return button([html("small", {}, square), ...parts.map(([, , icon]) => icon())], use, {
      "aria-label": `${square}: ${parts.map(([, label]) => label).join(", ")}`,
      "data-key": square,
      class: this.#design.cells[square] === "." && "bare",
      tabindex: square === this.#cursor ? 0 : -1,
    });
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {string[]} [choices]
   */
  #drawKey(key, label, choices) {
    const { keys } = this.#design;
    const control = choices ? select(choices, keys[key]) : html("input", { type: "number", min: 0, value: keys[key] });
    control.addEventListener("input", () => {
      keys[key] = control.value;
      void this.#check();
    });
    return field(label, control);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 }[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = [...this.#grid.querySelectorAll("button")];
    cells[cells.findIndex((cell) => cell === event.target) + step]?.focus();
  }

  async #check() {
    const text = variantFile(this.#design);
    remember("design", this.#design);
    this.#actions.disabled = true;
    const request = { variant: this.#design.name, variant_text: text, moves: ["?", "?"] };
    const { variant, position, fault } = await ask("sandbox", request).catch((error) => ({ fault: causeOf(error) }));
    if (text !== variantFile(this.#design)) return;
    this.#verdict.say(
      fault ?? `This board is playable, with ${position.picture.blocks_a_side} blocks a side.`,
      Boolean(fault),
    );
    this.#actions.disabled = Boolean(fault);
    if (fault) return;
    remember("variant", variant);
    this.#surface.draw(position.picture, 0, false);
  }
}

/** @returns {Promise<Screen>} */
export async function editorScreen() {
  /** @type {Lobby} */
  const { variants } = await ask("lobby");
  return { title: "Board editor", element: new Editor(variants.filter(({ definition }) => definition.board)).element };
}
