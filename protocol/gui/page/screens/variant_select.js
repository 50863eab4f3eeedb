import { select } from "../ui/controls.js";
import { recall } from "../preferences.js";

/** @import {Variant} from "../types.js" */

/**
 * The server's variants, and the board editor's.
 * @param {Variant[]} known
 * @param {string | undefined} wanted A variant's name, or `edited`.
 * @param {() => unknown} [changed]
 */
export function variantChoice(known, wanted, changed) {
  const variants = new Map(known.map((variant) => [variant.name, variant]));
  /** @type {[string, string][]} */
  const choices = known.map(({ name, seats }) => [name, seats > 2 ? `${name} (${seats} players)` : name]);
  const edited = recall("variant", /** @type {Variant | undefined} */ (undefined));
  if (edited) {
    variants.set("[edited]", edited);
    choices.push(["[edited]", `${edited.name} (from the editor)`]);
  }
  const element = select(choices, wanted === "edited" ? "[edited]" : (wanted ?? ""), changed);
  return { element, chosen: () => variants.get(element.value) ?? known[0] };
}
