// Copying a game in progress from a real board.
import { button, causeOf, field, palette, select, statusLine } from "../../ui/controls.js";
import { html, refill } from "../../ui/dom.js";
import { ask, naming } from "../../api.js";
import { counterIcon, pegIcon, signIcon } from "../board/pieces.js";
import { Surface } from "../board/view.js";
import { COLOURS, NAMES, PLAYERS } from "../text.js";

/** @import {Variant} from "../../types.js" */
/** @import {Picture} from "../types.js" */

const ADVICE =
  "Turn the board until it lies as yours does. Then pick a tool, and copy each block's colour, " +
  "and the size of every peg that has come to light.";

export class Sketcher {
  #surface = new Surface({ press: (square) => this.#paint(square) });
  #verdict = statusLine();
  #tool = "B";
  #start;
  #variant;
  #seat;

  board = this.#surface.element;
  controls = html("div", { class: "stack" });

  /**
   * @param {Variant} variant
   * @param {Picture} start After both set-ups.
   * @param {number} seat
   */
  constructor(variant, start, seat) {
    this.#variant = variant;
    this.#start = start;
    this.#seat = seat;
    this.sketch = {
      pegs: Object.fromEntries(start.pegs.map(({ square, size }) => [square, size])),
      blocks: Object.fromEntries(start.blocks.map(({ square, colour }) => [square, colour])),
      side: seat,
      facing: start.facing,
    };
    this.#drawControls();
    void this.#draw();
  }

  #drawControls() {
    /** @type {[string, ...import("../../ui/dom.js").Child[]][]} */
    const tools = COLOURS.map((colour) => [colour, counterIcon(colour), NAMES[colour]]);
    tools.push(["", "No block"], ["s", pegIcon("s"), "Small peg"], ["l", pegIcon("l"), "Large peg"]);
    tools.push(["?", pegIcon("?"), "Covered peg"]);
    const turn = (/** @type {number} */ eighths) => {
      this.sketch.facing = (this.sketch.facing + eighths) % 8;
      return this.#draw();
    };
    const sides = select(
      PLAYERS.map((colour, seat) => [seat, NAMES[colour]]),
      this.#seat,
      (seat) => {
        this.sketch.side = Number(seat);
      },
    );
    refill(
      this.controls,
      html("p", { class: "aside" }, ADVICE),
      html(
        "div",
        { class: "row" },
        button([signIcon("ccw"), "Turn left"], () => turn(2)),
        button([signIcon("cw"), "Turn right"], () => turn(6)),
      ),
      palette("Tools", tools, this.#tool, (tool) => (this.#tool = tool)),
      field("To move", sides),
      this.#verdict.element,
    );
  }

  /** @param {string} square */
  #paint(square) {
    if (this.#tool === "" || this.sketch.blocks[square] === this.#tool) delete this.sketch.blocks[square];
    else this.sketch[COLOURS.includes(this.#tool) ? "blocks" : "pegs"][square] = this.#tool;
    void this.#draw();
  }

  async #draw() {
    const { sketch } = this;
    const pegs = this.#start.pegs.map((peg) => ({ ...peg, size: sketch.pegs[peg.square] }));
    const blocks = Object.entries(sketch.blocks).map(([square, colour]) => ({
      square,
      colour,
      builder: "?",
      counters: "",
    }));
    this.#surface.draw({ ...this.#start, pegs, blocks, facing: sketch.facing }, this.#seat, false);
    const asked = JSON.stringify(sketch);
    const fault = await ask("sandbox", { ...naming(this.#variant), sketch }).then(() => "", causeOf);
    if (asked !== JSON.stringify(sketch)) return;
    this.#verdict.say(fault || "This position is possible.", fault !== "");
  }
}
