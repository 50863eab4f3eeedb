// Each colour has a shape too, for those who cannot tell the colours apart.
import { inlineIcon, svg } from "./dom.js";

/** @typedef {"blue" | "red" | "yellow" | "green"} Hue */

/** @type {Hue[]} */
export const SEAT_HUES = ["blue", "red", "yellow", "green"];

const OUTLINES = {
  blue: "M-0.9 0a0.9 0.9 0 1 0 1.8 0a0.9 0.9 0 1 0 -1.8 0",
  red: "M0 -1.1L1.05 0.75H-1.05Z",
  yellow: "M-0.8 -0.8H0.8V0.8H-0.8Z",
  green: "M0 -1.15L1.1 0L0 1.15L-1.1 0Z",
};

/**
 * @param {Hue} hue
 * @param {number} radius
 * @param {string} className
 */
export function shape(hue, radius, className = `solid ${hue}`) {
  return svg("path", { class: className, d: OUTLINES[hue], transform: `scale(${radius})` });
}

/** @param {Hue} hue */
export function shapeIcon(hue) {
  return inlineIcon(shape(hue, 0.42));
}
