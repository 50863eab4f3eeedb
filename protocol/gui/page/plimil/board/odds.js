import { percent } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { counterIcon, signIcon } from "./pieces.js";
import { kindOf, outcomeText } from "../text.js";

/**
 * A move's kind and what may come of it, the likeliest first. Outcomes that differ only in a peg's size count as one.
 * @param {import("../types.js").Choice} move
 * @param {boolean} aid
 * @param {string} title
 */
export function drawOdds(move, aid, title = kindOf(move)) {
  /** @type {Map<string, {chance: number, colour: string}>} */
  const results = new Map();
  for (const outcome of aid ? move.outcomes : []) {
    const text = outcomeText(move, outcome);
    const colour = outcome.lifts[outcome.lifts.length - 1].shown;
    results.set(text, { chance: outcome.chance + (results.get(text)?.chance ?? 0), colour });
  }
  const lines = [...results]
    .sort(([, a], [, b]) => b.chance - a.chance)
    .map(([text, { chance, colour }]) => html("span", {}, html("b", {}, percent(chance)), counterIcon(colour), text));
  return html("span", { class: "odds" }, html("strong", {}, signIcon(move.kind), title), lines);
}
