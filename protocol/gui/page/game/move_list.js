import { attempt, button } from "../ui/controls.js";
import { html, refill } from "../ui/dom.js";
import { markOf } from "./review.js";

/** @import {Verdict} from "../types.js" */
/** @import {Desk} from "./controller.js" */

export class MoveList {
  #list = html("div", { class: "moves" });
  #typed = html("input", {
    "aria-label": "Type a move",
    placeholder: "Type a move",
    autocapitalize: "none",
    autocomplete: "off",
  });
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      void attempt(() => desk.play(this.#typed.value.trim()).then(() => (this.#typed.value = "")));
    };
    this.element = html("div", { class: "stack" }, this.#list, html("form", { onsubmit }, this.#typed));
  }

  /** @param {Map<number, Verdict>} verdicts By the ply that each move leads to. */
  update(verdicts) {
    const { table, kit, ply } = this.#desk;
    const moves = table.moves.map(({ seat, token }, i) => {
      const after = table.setups.length + i + 1;
      const mark = markOf(verdicts.get(after));
      const label = [
        html("small", {}, i + 1),
        kit.seatMark(seat),
        kit.moveText(token),
        mark && html("b", { class: mark.style }, mark.sign),
      ];
      const attributes = {
        "aria-current": after === ply,
        "data-key": `${after}`,
        title: token,
        tabindex: after === ply || i === 0 ? 0 : -1,
      };
      return button(label, () => this.#desk.stepTo(after), attributes);
    });
    refill(this.#list, moves.length > 0 ? moves : html("p", { class: "aside" }, "No move yet."));
    const current = this.#list.querySelector('[aria-current="true"]');
    if (current instanceof HTMLElement) this.#list.scrollTop = current.offsetTop - this.#list.clientHeight / 2;
    this.#typed.hidden = Boolean(table.result) || table.terms.players.every(({ engine }) => engine);
  }
}
