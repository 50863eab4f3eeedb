// Jungle's moves, in words.

/** @import {Act} from "./types.js" */

export const NAMES = ["Blue", "Red", "Yellow", "Green"];

/** @param {Act} act */
function consequence({ coconut, chased, kind }) {
  if (coconut) return ", home for a coconut";
  if (chased === undefined) return "";
  return kind === "tiger" ? `, and a ${NAMES[chased]} monkey flees home` : ", meets the tiger and flees home";
}

/** @param {Act} act */
export function actText(act) {
  if (act.kind === "rattle") return "Rattle a crocodile, and take the dice";
  if (act.kind === "wait") return "Let the dice go by";
  if (act.kind === "tiger") return `Tiger goes ${act.die}${consequence(act)}`;
  const monkey = act.from === undefined ? "Monkey at home" : `Monkey on ${act.from}`;
  if (act.kind === "penalty") return `${monkey} is stuck and goes back, spending a ${act.die}`;
  return `${monkey} goes ${act.die}${consequence(act)}`;
}

/**
 * @param {Act | undefined} act
 * @param {import("../types.js").Turn} turn
 */
export function narrate(act, { seat, token }) {
  const [red, ...dice] = token.slice(-4);
  if (!act) return `${NAMES[seat]} rolled ${dice.join(", ")}, and the red die says to use ${red}.`;
  if (act.kind === "rattle") return `${NAMES[seat]} rattled a crocodile, and has the dice.`;
  return act.kind === "wait" ? `${NAMES[seat]} did not rattle.` : `${NAMES[seat]}: ${actText(act)}.`;
}

/** @param {string} token */
export function moveText(token) {
  return token.replace(/^roll:(\d)(\d+)/, "$1 of $2");
}
