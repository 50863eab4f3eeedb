import { counted } from "../controls.js";
import { SEAT_HUES, shapeIcon } from "../shapes.js";
import { JungleBoard } from "./board.js";
import { moveText, NAMES, narrate } from "./words.js";

/** @type {import("../types.js").Kit} */
export const jungle = {
  createBoard: (play) => new JungleBoard(play),
  moveText,
  seatNames: NAMES,
  seatMark: (seat) => shapeIcon(SEAT_HUES[seat]),
  narrate: ({ picture }, turn) => narrate(picture.last, turn),
  explainEnding: ({ picture }, ending) =>
    ({
      coconuts: `The first to bring home ${counted(picture.goal, "coconut")} wins.`,
      "turn limit": "At the limit of turns, the most coconuts win.",
    })[ending],
};
