// The one place that maps a variant to its game's renderer. A new game is added here.
import { jungle } from "./jungle/renderer.js";
import { plimil } from "./plimil/renderer.js";

/** @param {import("./types.js").Variant} variant */
export function rendererFor(variant) {
  return variant.definition.game.toLowerCase() === "jungle" ? jungle : plimil;
}
