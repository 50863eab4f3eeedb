// After a game: its set-ups, its course, and which turns of fortune were whose doing.
import { attempt, button } from "../ui/controls.js";
import { html, refill } from "../ui/dom.js";
import { ask } from "../api.js";
import { drawGraph } from "./review_graph.js";

/** @import {Verdict} from "../types.js" */
/** @import {Desk} from "./controller.js" */

const NOTABLE = 0.08;
const GRAVE = 0.2;

/** @param {number} share */
const points = (share) => `${Math.round(100 * Math.abs(share))} points`;

/** @param {Verdict | undefined} verdict */
export function markOf(verdict) {
  const { cost = 0, luck = 0 } = verdict ?? {};
  if (cost >= NOTABLE) return { style: "costly", sign: cost >= GRAVE ? "??" : "?", text: `cost ${points(cost)}` };
  if (Math.abs(luck) < NOTABLE) return undefined;
  return { style: "luck", sign: luck > 0 ? "+" : "−", text: `${luck > 0 ? "good" : "bad"} luck, ${points(luck)}` };
}

export class Review {
  /** @type {Map<number, Verdict>} By the ply that each move leads to. */
  verdicts = new Map();
  element = html("div", { class: "stack review" });
  #subject = "";
  #fault = "";
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  update() {
    const { table } = this.#desk;
    const subject = table.result ? table.command : "";
    if (subject !== this.#subject) {
      this.verdicts = new Map();
      this.#subject = subject;
      this.#fault = "";
      if (subject)
        void attempt(
          () => this.#judge(this.verdicts),
          (cause) => this.#fail(cause),
        );
    }
    refill(
      this.element,
      table.result ? this.#draw() : html("p", { class: "aside" }, "It begins when the game is over."),
    );
  }

  stop() {
    this.verdicts = new Map();
  }

  /** @param {Map<number, Verdict>} verdicts */
  async #judge(verdicts) {
    const { id, setups, moves } = this.#desk.table;
    for (let ply = setups.length + 1; ply <= setups.length + moves.length; ++ply) {
      const verdict = await ask("review", { game: id, ply }).catch(
        (error) => verdicts === this.verdicts && Promise.reject(error),
      );
      if (verdicts !== this.verdicts) return;
      verdicts.set(ply, verdict);
      if (ply % 4 === 0 || verdicts.size === moves.length) this.#desk.drawPanels();
    }
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#fault = cause;
    this.update();
  }

  #draw() {
    const { table, kit } = this.#desk;
    const marks = [...this.verdicts].flatMap(([ply, verdict]) => {
      const mark = markOf(verdict);
      return mark ? [{ ply, verdict, ...mark }] : [];
    });
    const caption = table.variant.seats > 2 ? "Each player's winning chances" : `${kit.seatNames[0]}'s winning chances`;
    const progress =
      this.verdicts.size < table.moves.length
        ? `: judging move ${this.verdicts.size + 1} of ${table.moves.length}…`
        : ".";
    const setups = table.setups.flatMap(({ seat, token }) => [
      html("h2", {}, `${kit.seatNames[seat]}'s set-up`),
      kit.drawSetup?.(token),
    ]);
    return [
      drawGraph(this.#desk, this.verdicts, marks),
      html("p", { class: this.#fault ? "fault" : "aside" }, this.#fault || caption + progress),
      marks.length > 0 &&
        html(
          "div",
          { class: "moments" },
          marks.map((mark) => this.#drawMoment(mark)),
        ),
      ...setups,
    ];
  }

  /** @param {{ply: number, verdict: Verdict, style: string, sign: string, text: string}} mark */
  #drawMoment({ ply, verdict, style, sign, text }) {
    const { table, kit } = this.#desk;
    const number = ply - table.setups.length;
    const better = style === "costly" && verdict.best && `; ${kit.moveText(verdict.best)} was better`;
    const words = html("span", {}, `${kit.moveText(table.moves[number - 1].token)}: ${text}`, better);
    const label = [html("small", {}, number), kit.seatMark(verdict.seat), html("b", { class: style }, sign), words];
    return button(label, () => this.#desk.stepTo(ply), {
      "data-key": `${ply}`,
      "aria-current": ply === this.#desk.ply,
    });
  }
}
