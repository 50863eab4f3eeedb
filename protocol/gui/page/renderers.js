import { jungle } from "./jungle/renderer.js";
import { plimil } from "./plimil/renderer.js";

/** @param {import("./types.js").Variant} variant */
export function kitFor(variant) {
  return variant.definition.game.toLowerCase() === "jungle" ? jungle : plimil;
}
