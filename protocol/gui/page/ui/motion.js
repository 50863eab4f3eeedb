// Animation and drag-and-drop for SVG boards.
/** @typedef {{x: number, y: number}} Point */

/**
 * Calls `onFrame` for each frame, with a progress that eases from 0 to 1.
 * @param {number} milliseconds
 * @param {(progress: number) => void} onFrame
 */
export async function animate(milliseconds, onFrame) {
  const skip = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const start = performance.now();
  for (let progress = 0; progress < 1 && !skip(); progress = (performance.now() - start) / milliseconds) {
    onFrame(progress * progress * (3 - 2 * progress));
    await new Promise(requestAnimationFrame);
  }
  onFrame(1);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} progress
 */
export function lerp(from, to, progress) {
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

/**
 * The pointer's position in the SVG's own coordinates.
 * @param {SVGSVGElement} root
 * @param {PointerEvent} event
 */
export function svgPoint(root, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(root.getScreenCTM()?.inverse());
}

/**
 * Follows a drag that begins with `down`. Resolves to the drop point, or to undefined if the pointer never moved.
 * @param {SVGSVGElement} root
 * @param {PointerEvent} down
 * @param {(point: Point) => void} onMove
 * @returns {Promise<Point | undefined>}
 */
export function drag(root, down, onMove) {
  const listeners = new AbortController();
  /** @type {Point | undefined} */
  let point;
  const onPointerMove = (/** @type {PointerEvent} */ event) => {
    if (!point && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < 6) return;
    point = svgPoint(root, event);
    onMove(point);
  };
  addEventListener("pointermove", onPointerMove, listeners);
  return new Promise((resolve) => {
    const drop = () => {
      listeners.abort();
      resolve(point);
    };
    addEventListener("pointerup", drop, listeners);
    addEventListener("pointercancel", drop, listeners);
  });
}
