import { html } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { finalColour, moveKindText, outcomeText } from "../text.js";
import { counterIcon, moveIcon } from "./pieces.js";

/**
 * A move's kind and its possible outcomes, the likeliest first. Outcomes that differ only in a peg's size are merged.
 * @param {import("../types.js").LegalMove} move
 * @param {boolean} memoryAid
 * @param {string} title
 */
export function drawOdds(move, memoryAid, title = moveKindText(move)) {
  /** @type {Map<string, {chance: number, colour: string}>} */
  const results = new Map();
  for (const outcome of memoryAid ? move.outcomes : []) {
    const text = outcomeText(move, outcome);
    const colour = finalColour(outcome);
    results.set(text, { chance: outcome.chance + (results.get(text)?.chance ?? 0), colour });
  }
  const lines = [...results]
    .sort(([, a], [, b]) => b.chance - a.chance)
    .map(([text, { chance, colour }]) => html("span", {}, html("b", {}, percent(chance)), counterIcon(colour), text));
  return html("span", { class: "odds" }, html("strong", {}, moveIcon(move.kind), title), lines);
}
