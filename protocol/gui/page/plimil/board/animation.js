import { moveTo, setChildren } from "../../ui/dom.js";
import { animate, lerp } from "../../ui/motion.js";
import { drawBlock } from "./pieces.js";
import { angleFor } from "./view.js";

/** @import {BoardView} from "./view.js" */
/** @import {Picture} from "../types.js" */

const EIGHTHS = 8;

/**
 * Animates the last move of `next` on a view that still shows `before`.
 * @param {BoardView} view
 * @param {Picture} before
 * @param {Picture} next
 * @param {{seat: number, memoryAid: boolean, dropped: boolean}} options `dropped` if the user dragged the block there.
 */
export async function animateMove(view, before, next, { seat, memoryAid, dropped }) {
  const move = next.last;
  if (!move || move.kind === "pass") return;
  const landed = (/** @type {string} */ square) =>
    next.blocks
      .filter((block) => block.square === square)
      .map((b) => drawBlock(b.colour, memoryAid ? b.counters : undefined));

  const mover = view.lift(move.from);
  const [from, to] = [view.at(move.from), view.at(move.to)];
  await animate(dropped ? 0 : 220, (progress) => moveTo(mover, lerp(from, to, progress)));
  if (move.outcome.lifts[0].shown !== move.colour) await flip(mover, to, to, landed(move.to));
  if (move.outcome.lifts.length > 1) {
    await flip(view.lift(move.victim), view.at(move.victim), view.at(move.landing), landed(move.landing));
  }
  if (next.facing === before.facing) return;

  view.draw(next, seat, memoryAid);
  const eighths = ((next.facing - before.facing + 1.5 * EIGHTHS) % EIGHTHS) - EIGHTHS / 2;
  await animate(650, (progress) => view.turnTo(angleFor(before.facing + eighths * progress, seat)));
}

/**
 * Lifts a block, turns it over in the air, and puts it down with its new face.
 * @param {Element} block
 * @param {import("../../ui/motion.js").Point} from
 * @param {import("../../ui/motion.js").Point} to
 * @param {Element[]} face
 */
function flip(block, from, to, face) {
  return animate(from === to ? 350 : 600, (progress) => {
    if (progress >= 0.5 && block.firstChild !== face[0]) setChildren(block, face);
    const size = 1 + 0.45 * Math.sin(Math.PI * progress);
    moveTo(block, lerp(from, to, progress), `scale(${size} ${size * Math.abs(Math.cos(Math.PI * progress))})`);
  });
}
