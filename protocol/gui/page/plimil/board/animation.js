import { moveTo, refill } from "../../ui/dom.js";
import { animate, between } from "../../ui/motion.js";
import { drawBlock } from "./pieces.js";
import { angleFor } from "./view.js";

/** @import {Surface} from "./view.js" */
/** @import {Picture} from "../types.js" */

const EIGHTHS = 8;

/**
 * Plays the last move of `next` on a surface that still shows `before`.
 * @param {Surface} surface
 * @param {Picture} before
 * @param {Picture} next
 * @param {{seat: number, aid: boolean, dropped: boolean}} how `dropped` if the user has carried the block there.
 */
export async function animateStep(surface, before, next, { seat, aid, dropped }) {
  const step = next.last;
  if (!step || step.kind === "pass") return;
  const landed = (/** @type {string} */ square) =>
    next.blocks
      .filter((block) => block.square === square)
      .map((b) => drawBlock(b.colour, aid ? b.counters : undefined));

  const mover = surface.lift(step.from);
  const [from, to] = [surface.at(step.from), surface.at(step.to)];
  await animate(dropped ? 0 : 220, (share) => moveTo(mover, between(from, to, share)));
  if (step.outcome.lifts[0].shown !== step.colour) await flip(mover, to, to, landed(step.to));
  if (step.outcome.lifts.length > 1) {
    await flip(surface.lift(step.victim), surface.at(step.victim), surface.at(step.landing), landed(step.landing));
  }
  if (next.facing === before.facing) return;

  surface.draw(next, seat, aid);
  const eighths = ((next.facing - before.facing + 1.5 * EIGHTHS) % EIGHTHS) - EIGHTHS / 2;
  await animate(650, (share) => surface.turnTo(angleFor(before.facing + eighths * share, seat)));
}

/**
 * Lifts a block, turns it over in the air, and puts it down with its new face.
 * @param {Element} block
 * @param {import("../../ui/motion.js").Point} from
 * @param {import("../../ui/motion.js").Point} to
 * @param {Element[]} face
 */
function flip(block, from, to, face) {
  return animate(from === to ? 350 : 600, (share) => {
    if (share >= 0.5 && block.firstChild !== face[0]) refill(block, face);
    const size = 1 + 0.45 * Math.sin(Math.PI * share);
    moveTo(block, between(from, to, share), `scale(${size} ${size * Math.abs(Math.cos(Math.PI * share))})`);
  });
}
