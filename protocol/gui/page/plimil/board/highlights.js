// What is drawn on the board about a move.
import { moveTo, svg } from "../../ui/dom.js";
import { between } from "../../ui/motion.js";
import { drawCollar, drawSign } from "./pieces.js";

/** @import {Surface} from "./view.js" */
/** @import {Move, Peg, Step} from "../types.js" */

/**
 * @param {Surface} surface
 * @param {string} square
 * @param {string} style
 */
export function halo(surface, square, style) {
  return moveTo(svg("circle", { class: `halo ${style}`, r: 0.58 }), surface.at(square));
}

/**
 * @param {Surface} surface
 * @param {string} fromSquare
 * @param {string} toSquare
 * @param {string} style
 */
export function arrow(surface, fromSquare, toSquare, style) {
  const [from, to] = [surface.at(fromSquare), surface.at(toSquare)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [tip, neck] = [length - 0.1, length - 0.42].map((reach) => reach - 0.3);
  const d = `M0 -0.07H${neck}V-0.2L${tip} 0L${neck} 0.2V0.07H0Z`;
  const turn = `rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;
  return moveTo(svg("path", { class: `arrow ${style}`, d }), between(from, to, 0.3 / length), turn);
}

/**
 * @param {Surface} surface
 * @param {Step | undefined} step
 */
export function trail(surface, step) {
  if (!step || step.kind === "pass") return [];
  const squares = [step.from, step.to, ...(step.outcome.lifts.length > 1 ? [step.victim, step.landing] : [])];
  return squares.map((square) => halo(surface, square, "last"));
}

/**
 * One sign on each square that these moves reach, which still shows the size of its peg. A capture outranks a turn.
 * @param {Surface} surface
 * @param {Move[]} moves
 * @param {Peg[]} pegs
 */
export function targets(surface, moves, pegs) {
  return pegs.flatMap(({ square, size }) => {
    const kinds = moves.filter((move) => move.to === square).map((move) => move.kind);
    if (kinds.length === 0) return [];
    const sign = drawSign(kinds.includes("capture") ? "capture" : kinds.includes("cw") ? "cw" : "jump");
    return [moveTo(svg("g", {}, drawCollar(size), sign), surface.at(square), "scale(0.8)")];
  });
}

/**
 * @param {Surface} surface
 * @param {Move} move
 */
export function suggestion(surface, move) {
  if (move.kind === "pass") return [];
  const sign = moveTo(drawSign(move.kind), surface.at(move.to), "scale(0.7)");
  return [arrow(surface, move.from, move.to, "hint"), move.kind !== "jump" && sign];
}
