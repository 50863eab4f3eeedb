import { attempt, button, field, percent, select, toggle } from "../ui/controls.js";
import { html, refill } from "../ui/dom.js";
import { ask } from "../api.js";

/** @import {Line, Position} from "../types.js" */
/** @import {Desk} from "./controller.js" */

// In Plimil the engine keeps its tree, so each search goes on from the last. Short ones come first, for a quick answer.
const SEARCHES_MS = [100, 200, 400, ...Array(40).fill(700)];
const MOVES_SHOWN = 7;

export class Analysis {
  #lines = html("div", { class: "stack lines" });
  #count = select(["1", "2", "3", "4", "5"], 3, () => this.#restart());
  #run = 0;
  #live;
  #desk;
  /** @type {Position | undefined} */
  #position;

  /** The best move, in words, to be kept in view. */
  advice = html("p", { class: "advice" });

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#live = desk.table.terms.mode === "board";
    const live = toggle("Live analysis", this.#live, (checked) => {
      this.#live = checked;
      this.#restart();
    });
    this.element = html(
      "div",
      { class: "stack" },
      html("div", { class: "row spread" }, live, field("Lines", this.#count)),
      this.#lines,
    );
  }

  /** @param {Position} position The one now on the board. */
  follow(position) {
    this.#position = position;
    this.#restart();
  }

  async hint() {
    const [run, position] = [this.#run, this.#position];
    if (!position) return;
    const lines = await this.#search(position, 500);
    if (run === this.#run) this.#show(position, lines);
  }

  stop() {
    ++this.#run;
    refill(this.#lines);
    refill(this.advice);
    this.#desk.board.suggest();
  }

  #restart() {
    this.stop();
    const [run, position] = [this.#run, this.#position];
    if (!this.#live || position?.phase !== "move") return;
    const deepen = async () => {
      for (const milliseconds of SEARCHES_MS) {
        const lines = await this.#search(position, milliseconds);
        if (run !== this.#run) return;
        this.#show(position, lines);
      }
    };
    void attempt(deepen, (cause) => run === this.#run && refill(this.#lines, html("p", { class: "fault" }, cause)));
  }

  /**
   * @param {Position} position
   * @param {number} milliseconds
   * @returns {Promise<Line[]>}
   */
  #search({ ply }, milliseconds) {
    return ask("analyse", { game: this.#desk.table.id, ply, lines: Number(this.#count.value), milliseconds });
  }

  /**
   * @param {Position} position
   * @param {Line[]} lines
   */
  #show({ mover }, lines) {
    const { kit, board } = this.#desk;
    const rows = lines.map(({ chance, moves }, i) => {
      const label = [
        html("b", {}, percent(chance)),
        html("span", {}, moves.slice(0, MOVES_SHOWN).map(kit.moveText).join("  ")),
      ];
      return button(label, () => board.suggest(moves[0]), { "data-key": `line ${i}` });
    });
    const [best, colour] = [lines[0], kit.seatNames[mover]];
    refill(this.#lines, rows, html("p", { class: "aside" }, `${colour}'s winning chances, at depth ${best.depth}.`));
    refill(
      this.advice,
      `Best for ${colour}: `,
      html("b", {}, kit.moveText(best.moves[0])),
      `, with a ${percent(best.chance)} chance to win.`,
    );
    board.suggest(best.moves[0]);
  }
}
