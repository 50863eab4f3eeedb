// Drawings of the pieces, each around the origin. Pegs stand one unit apart.
import { inlineIcon, svg } from "../../ui/dom.js";
import { shape, shapeIcon } from "../../ui/shapes.js";

/** @type {Record<string, import("../../ui/shapes.js").Hue>} */
export const HUES = { B: "blue", R: "red", N: "yellow" };

/** @param {string} colour */
export function counterIcon(colour) {
  return colour in HUES ? shapeIcon(HUES[colour]) : inlineIcon(svg("circle", { class: "hollow", r: 0.3 }));
}

/** @param {string} size */
export function drawPeg(size) {
  if (size === "l") return svg("g", { class: "peg" }, svg("circle", { r: 0.27 }), svg("circle", { r: 0.17 }));
  return svg("g", { class: size === "s" ? "peg" : "peg unknown" }, svg("circle", { r: size === "s" ? 0.11 : 0.2 }));
}

/**
 * The rim of a peg, which shows around the block that stands on it.
 * @param {string} size
 */
export function drawPegRing(size) {
  return svg("circle", { class: `peg-ring ${{ s: "small", l: "large" }[size] ?? "unknown"}`, r: 0.435 });
}

/** @param {string} size */
export function pegIcon(size) {
  return inlineIcon(svg("circle", { class: "wood", r: 0.5 }), svg("g", { transform: "scale(1.4)" }, drawPeg(size)));
}

/**
 * A block's three counters, from top to bottom.
 * @param {string} counters
 */
function drawCounters(counters) {
  const slots = [...counters.toUpperCase()].map((letter, slot) => {
    const counter = letter in HUES ? shape(HUES[letter], 0.08) : svg("circle", { class: "hollow", r: 0.035 });
    return svg("g", { transform: `translate(0 ${(slot - 1) * 0.19})` }, counter);
  });
  const casing = svg("rect", { x: -0.115, y: -0.315, width: 0.23, height: 0.63, rx: 0.09 });
  return svg("g", { class: "counter-stack", transform: "translate(0.15 0)" }, casing, slots);
}

/**
 * @param {string} colour
 * @param {string} [counters] Given when the memory aid is on.
 */
export function drawBlock(colour, counters) {
  const hue = HUES[colour];
  const emblem = shape(hue, counters ? 0.125 : 0.18, "emblem");
  return svg(
    "g",
    { class: `block ${hue}` },
    svg("circle", { class: "shadow", r: 0.39, cy: 0.035 }),
    svg("circle", { class: "face", r: 0.385 }),
    counters ? [svg("g", { transform: "translate(-0.16 0)" }, emblem), drawCounters(counters)] : emblem,
  );
}

const TURN_SYMBOL = "M0.14 0.06A0.15 0.15 0 1 1 0.11 -0.1M0.13 -0.2V-0.08H0.01";
const SYMBOLS = {
  jump: "M-0.12 0L0 -0.12L0.12 0M-0.12 0.14L0 0.02L0.12 0.14",
  capture: "M-0.12 -0.12L0.12 0.12M0.12 -0.12L-0.12 0.12",
  cw: TURN_SYMBOL,
  ccw: TURN_SYMBOL,
  pass: "M-0.12 0H0.12",
};

/** @param {keyof SYMBOLS} kind */
export function drawMoveSymbol(kind) {
  const symbol = svg("path", { d: SYMBOLS[kind], transform: kind === "ccw" ? "scale(-1 1)" : undefined });
  return svg("g", { class: `symbol ${kind}` }, svg("circle", { r: 0.3 }), symbol);
}

/** @param {keyof SYMBOLS} kind */
export function moveIcon(kind) {
  return inlineIcon(svg("g", { transform: "scale(1.6)" }, drawMoveSymbol(kind)));
}
