// Jungle's moves as text for the user.

/** @import {Move} from "./types.js" */

export const NAMES = ["Blue", "Red", "Yellow", "Green"];

/** @param {Move} move */
function consequence({ coconut, chased, kind }) {
  if (coconut) return ", home for a coconut";
  if (chased === undefined) return "";
  return kind === "tiger" ? `, and a ${NAMES[chased]} monkey flees home` : ", meets the tiger and flees home";
}

/** @param {Move} move */
export function moveLabel(move) {
  if (move.kind === "rattle") return "Rattle a crocodile, and take the dice";
  if (move.kind === "wait") return "Let the dice go by";
  if (move.kind === "tiger") return `Tiger goes ${move.die}${consequence(move)}`;
  const monkey = move.from === undefined ? "Monkey at home" : `Monkey on ${move.from}`;
  if (move.kind === "penalty") return `${monkey} is stuck and goes back, spending a ${move.die}`;
  return `${monkey} goes ${move.die}${consequence(move)}`;
}

/**
 * @param {Move | undefined} move
 * @param {import("../types.js").HistoryEntry} turn
 */
export function describeMove(move, { seat, token }) {
  const [red, ...dice] = token.slice(-4);
  if (!move) return `${NAMES[seat]} rolled ${dice.join(", ")}, and the red die says to use ${red}.`;
  if (move.kind === "rattle") return `${NAMES[seat]} rattled a crocodile, and has the dice.`;
  return move.kind === "wait" ? `${NAMES[seat]} did not rattle.` : `${NAMES[seat]}: ${moveLabel(move)}.`;
}

/** @param {string} token */
export function moveText(token) {
  return token.replace(/^roll:(\d)(\d+)/, "$1 of $2");
}
