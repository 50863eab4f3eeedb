import { jungle } from "./jungle/kit.js";
import { plimil } from "./plimil/kit.js";

/** @param {import("./types.js").Variant} variant */
export function kitFor(variant) {
  return variant.definition.game.toLowerCase() === "jungle" ? jungle : plimil;
}
