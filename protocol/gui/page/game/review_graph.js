import { svg } from "../ui/dom.js";
import { pointIn } from "../ui/motion.js";
import { SEAT_HUES } from "../ui/shapes.js";

/** @import {Verdict} from "../types.js" */

const [WIDTH, HEIGHT] = [360, 120];
const DASHES = ["none", "6 3", "2 3", "8 3 2 3"];

/**
 * Between two players, one line for the first. Each knows a part that the other does not, so a point is the mean of two
 * successive views. Among more, a line for each at their own decisions.
 * @param {Map<number, Verdict>} verdicts
 * @param {number} seats
 */
function courses(verdicts, seats) {
  const points = [...verdicts].flatMap(([ply, { seat, chance }]) =>
    chance === undefined ? [] : [{ ply, seat, chance }],
  );
  if (seats > 2) return Array.from({ length: seats }, (_, seat) => points.filter((point) => point.seat === seat));
  const first = points.map(({ seat, chance }) => (seat === 0 ? chance : 1 - chance));
  return [points.map((point, i) => ({ ...point, chance: (first[i] + (first[i - 1] ?? first[i])) / 2 }))];
}

/**
 * @param {import("./controller.js").Desk} desk
 * @param {Map<number, Verdict>} verdicts
 * @param {{ply: number, style: string}[]} marks
 */
export function drawGraph(desk, verdicts, marks) {
  const { setups, moves, variant } = desk.table;
  const span = Math.max(moves.length - 1, 1);
  const x = (/** @type {number} */ ply) => (WIDTH * Math.max(ply - setups.length - 1, 0)) / span;
  const paths = courses(verdicts, variant.seats).map((points, seat) => {
    if (points.length === 0) return undefined;
    const d = `M${points.map(({ ply, chance }) => `${x(ply)} ${HEIGHT * (1 - chance)}`).join("L")}`;
    if (variant.seats > 2)
      return svg("path", { class: `course ${SEAT_HUES[seat]}`, d, "stroke-dasharray": DASHES[seat] });
    const closed = (/** @type {number} */ y) => `${d}V${y}H${x(points[0].ply)}Z`;
    const areas = [
      svg("path", { class: "area blue", d: closed(HEIGHT) }),
      svg("path", { class: "area red", d: closed(0) }),
    ];
    return svg("g", {}, areas, svg("path", { class: "course", d }));
  });
  const signs = marks.map(({ ply, style }) =>
    svg("rect", {
      class: `mark ${style}`,
      x: x(ply) - 3.5,
      y: HEIGHT + 3,
      width: 7,
      height: 7,
      rx: style === "costly" ? 0 : 4,
    }),
  );
  const graph = svg(
    "svg",
    {
      class: "graph",
      viewBox: `-4 0 ${WIDTH + 8} ${HEIGHT + 12}`,
      role: "img",
      "aria-label": "Winning chances through the game",
    },
    svg("rect", { class: "frame", width: WIDTH, height: HEIGHT }),
    paths,
    svg("path", { class: "rule", d: `M0 ${HEIGHT * (1 - 1 / variant.seats)}H${WIDTH}M${x(desk.ply)} 0V${HEIGHT}` }),
    signs,
  );
  graph.addEventListener("pointerdown", (event) =>
    desk.stepTo(setups.length + 1 + Math.round((span * pointIn(graph, event).x) / WIDTH)),
  );
  return graph;
}
