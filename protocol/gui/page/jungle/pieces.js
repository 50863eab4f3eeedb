// Drawings of the pieces, each around the origin and about one unit wide.
import { svg } from "../ui/dom.js";
import { SEAT_HUES, shape } from "../ui/shapes.js";

/**
 * @param {number} cx
 * @param {number} cy
 * @param {number} r
 * @param {string} className
 */
const disc = (cx, cy, r, className) => svg("circle", { cx, cy, r, class: className });

/** @param {number} seat */
export function drawMonkey(seat) {
  const hue = SEAT_HUES[seat];
  return svg(
    "g",
    { class: `monkey ${hue}` },
    [-0.36, 0.36].flatMap((x) => [disc(x, -0.12, 0.14, "face"), disc(x, -0.12, 0.06, "skin")]),
    disc(0, -0.06, 0.36, "face"),
    [disc(-0.11, -0.12, 0.14, "skin"), disc(0.11, -0.12, 0.14, "skin"), disc(0, 0.05, 0.19, "skin")],
    [disc(-0.1, -0.12, 0.04, "ink"), disc(0.1, -0.12, 0.04, "ink")],
    svg("path", { class: "line", d: "M-0.1 0.07Q0 0.17 0.1 0.07" }),
    svg("g", { transform: "translate(0.28 0.28)" }, disc(0, 0, 0.19, "face"), shape(hue, 0.11, "emblem")),
  );
}

export function drawTiger() {
  const stripes =
    "M0 -0.42V-0.22M-0.14 -0.39L-0.11 -0.25M0.14 -0.39L0.11 -0.25M-0.42 0H-0.27M0.42 0H0.27M-0.38 0.16L-0.26 0.12M0.38 0.16L0.26 0.12";
  return svg(
    "g",
    { class: "tiger" },
    [
      disc(-0.3, -0.31, 0.15, "fur"),
      disc(0.3, -0.31, 0.15, "fur"),
      disc(0, 0, 0.43, "fur"),
      disc(0, 0.19, 0.19, "skin"),
    ],
    [disc(-0.15, -0.07, 0.05, "ink"), disc(0.15, -0.07, 0.05, "ink"), disc(0, 0.11, 0.055, "ink")],
    svg("path", { class: "line", d: `${stripes}M-0.1 0.26L0 0.19L0.1 0.26` }),
  );
}

export function drawCrocodile() {
  const d = "M-0.5 0.05L-0.2 -0.02L-0.12 -0.2L0 -0.08L0.1 -0.2L0.18 -0.08L0.5 -0.2L0.26 0.06L0.5 0.16L0.1 0.22H-0.25Z";
  return svg("g", {}, svg("path", { class: "crocodile", d }), disc(0.1, -0.04, 0.04, "ink"));
}

/** @param {boolean} won */
export function drawCoconut(won) {
  if (!won) return disc(0, 0, 0.36, "hollow");
  const eyes = [disc(-0.12, -0.1, 0.06, "ink"), disc(0.12, -0.1, 0.06, "ink"), disc(0, 0.1, 0.06, "ink")];
  return svg("g", {}, disc(0, 0, 0.42, "coconut"), eyes);
}

const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"]; // places in a grid of three by three

/**
 * @param {number} face
 * @param {string} className
 */
export function drawDie(face, className = "") {
  const pips = [...PIPS[face]]
    .map(Number)
    .map((at) => disc(((at % 3) - 1) * 0.23, (Math.floor(at / 3) - 1) * 0.23, 0.08, "ink"));
  return svg(
    "g",
    { class: `die ${className}` },
    svg("rect", { x: -0.43, y: -0.43, width: 0.86, height: 0.86, rx: 0.16 }),
    pips,
  );
}
