// The puzzles: those of plimil.epd, and the wins that the user has missed, which the browser keeps.
import { variantParams } from "../api.js";
import { loadPreference, savePreference } from "../preferences.js";

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {{variant: string, variant_text?: string, fen: string}} start
 * @property {number} within The number of the solver's moves.
 * @property {string[]} themes
 * @property {number} [rating] A missed win has none.
 */

// It is named in a file of its own, since the server's files may redefine it.
const VARIANT = { variant: "puzzle", variant_text: "[puzzle:plimil-book]" };
const EPD_LINE = /^(.+) bm \S+; dm (\d+); id "(.+)"; c0 "(.*)"; c1 "(\d+)";$/gm;
const MAX_MISSED_WINS = 200;

/** @returns {Puzzle[]} */
const loadMissedWins = () => loadPreference("missed wins", []);

/**
 * @param {{fen: string, within: number}} win
 * @param {import("../types.js").Variant} variant
 */
export function keepMissedWin({ fen, within }, variant) {
  const puzzle = { id: fen, start: { ...variantParams(variant), fen }, within, themes: ["mine"] };
  savePreference("missed wins", [puzzle, ...loadMissedWins().filter(({ id }) => id !== fen)].slice(0, MAX_MISSED_WINS));
}

/** @returns {Promise<Puzzle[]>} */
export async function loadPuzzles() {
  const text = await (await fetch(new URL("plimil.epd", import.meta.url))).text();
  const shipped = [...text.matchAll(EPD_LINE)].map(([, fen, within, id, themes, rating]) => ({
    id,
    start: { ...VARIANT, fen },
    within: Number(within),
    themes: ["all", ...themes.split(" ")],
    rating: Number(rating),
  }));
  return [...shipped, ...loadMissedWins()];
}
