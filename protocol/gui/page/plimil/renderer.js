import { html } from "../ui/dom.js";
import { PlimilBoard } from "./board/board.js";
import { createBuilder } from "./setup/builder.js";
import { readSetup } from "./setup/draft.js";
import { counterIcon, pegIcon } from "./board/pieces.js";
import { explainEnding, moveText, NAMES, narrate, PLAYERS } from "./text.js";

/** @param {string} token */
function drawSetup(token) {
  if (token === "?") return html("p", { class: "aside" }, "It is not known.");
  const blocks = readSetup(token).map(({ square, peg, counters }) => {
    const label = `${square}: ${counters.map((counter) => NAMES[counter]).join(", ")}, on a ${NAMES[peg]} peg`;
    const tube = html("span", { class: "counters" }, counters.map(counterIcon));
    return html("span", { role: "img", "aria-label": label }, html("small", {}, square), tube, pegIcon(peg));
  });
  return html("div", { class: "setup" }, blocks);
}

/** @type {import("../types.js").Kit} */
export const plimil = {
  createBoard: (play) => new PlimilBoard(play),
  createBuilder,
  drawSetup,
  moveText,
  seatNames: PLAYERS.map((colour) => NAMES[colour]),
  seatMark: (seat) => counterIcon(PLAYERS[seat]),
  narrate: ({ picture }, { seat }) => (picture.last ? narrate(picture.last, NAMES[PLAYERS[seat]]) : ""),
  explainEnding: ({ picture }, ending) => explainEnding(picture, ending),
};
