// A board in the editor, and the variant file that it comes to. Whether it is playable is for the server to say.

/**
 * @typedef {object} Design
 * @property {string} name
 * @property {Record<string, string>} cells For each square, the letter of the variant file's `board`.
 * @property {Record<string, string>} starts For each start square outside the zones, `blue` or `red`.
 * @property {Record<string, string>} keys The other keys.
 */

export const SQUARES = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));
const SIDES = ["blue", "red"];

/**
 * @param {Record<string, string>} definition
 * @param {string} name
 * @returns {Design}
 */
export function designOf(definition, name) {
  const { board, blue, red, ...keys } = definition;
  const letters = board.toUpperCase().replace(/[\s/]/g, "");
  const starts = [blue, red].flatMap(
    (list, i) =>
      list
        .toLowerCase()
        .match(/\w+/g)
        ?.map((at) => [at, SIDES[i]]) ?? [],
  );
  return {
    name,
    cells: Object.fromEntries(SQUARES.map((square, i) => [square, letters[i]])),
    starts: Object.fromEntries(starts),
    keys: Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, value.toLowerCase()])),
  };
}

/**
 * @param {Design} design
 * @param {string} side
 */
function startsOf({ starts }, side) {
  return SQUARES.filter((square) => starts[square] === side).sort();
}

/** @param {Design} design */
export function variantFile(design) {
  const ranks =
    SQUARES.map((square) => design.cells[square])
      .join("")
      .match(/.{8}/g) ?? [];
  const { game, ...numbers } = design.keys;
  const starts = Object.fromEntries(SIDES.map((side) => [side, startsOf(design, side).join(" ")]));
  const lines = Object.entries({ game, board: ranks.join("/"), ...starts, ...numbers }).map((pair) => pair.join(" = "));
  return `[${design.name}]\n${lines.join("\n")}\n`;
}

/**
 * @param {Design} design
 * @param {string} square
 * @param {string} tool A cell's letter, or a side.
 */
function apply({ cells, starts }, square, tool) {
  const isStart = SIDES.includes(tool);
  if (!isStart) cells[square] = tool;
  else if (!"SL".includes(cells[square])) cells[square] = "S";
  if (isStart && starts[square] !== tool) starts[square] = tool;
  else if (isStart || !"SL".includes(tool)) delete starts[square];
}

/**
 * When the number of blocks changes, the counters follow in the usual proportions.
 * @param {Design} design
 * @param {string} square
 * @param {string} tool
 * @param {boolean} bothSides
 */
export function paint(design, square, tool, bothSides) {
  const blocks = () => startsOf(design, "blue").length + SQUARES.filter((at) => design.cells[at] === "1").length;
  const before = blocks();
  apply(design, square, tool);
  const opposite = { 1: "2", 2: "1", blue: "red", red: "blue" }[tool] ?? tool;
  if (bothSides) apply(design, SQUARES[SQUARES.length - 1 - SQUARES.indexOf(square)], opposite);
  if (blocks() === before) return;
  const opposing = Math.floor(blocks() / 2);
  Object.assign(design.keys, { own: `${2 * blocks() - opposing}`, opposing: `${opposing}`, neutral: `${blocks()}` });
}
