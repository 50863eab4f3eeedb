/** @typedef {{x: number, y: number}} Point */

/**
 * Calls `step` for each frame with a share that eases from 0 to 1.
 * @param {number} milliseconds
 * @param {(share: number) => void} step
 */
export async function animate(milliseconds, step) {
  const still = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const began = performance.now();
  for (let share = 0; share < 1 && !still(); share = (performance.now() - began) / milliseconds) {
    step(share * share * (3 - 2 * share));
    await new Promise(requestAnimationFrame);
  }
  step(1);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 */
export function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * Where a pointer is, in a drawing's own units.
 * @param {SVGSVGElement} drawing
 * @param {PointerEvent} event
 */
export function pointIn(drawing, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
}

/**
 * Carries a piece with the pointer that has just gone down. Gives where it was let go, or nothing if it never moved.
 * @param {SVGSVGElement} drawing
 * @param {PointerEvent} down
 * @param {(point: Point) => void} carry
 * @returns {Promise<Point | undefined>}
 */
export function drag(drawing, down, carry) {
  const listening = new AbortController();
  /** @type {Point | undefined} */
  let point;
  const follow = (/** @type {PointerEvent} */ event) => {
    if (!point && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < 6) return;
    point = pointIn(drawing, event);
    carry(point);
  };
  addEventListener("pointermove", follow, listening);
  return new Promise((resolve) => {
    const drop = () => {
      listening.abort();
      resolve(point);
    };
    addEventListener("pointerup", drop, listening);
    addEventListener("pointercancel", drop, listening);
  });
}
