import { counted } from "../ui/controls.js";
import { SEAT_HUES, shapeIcon } from "../ui/shapes.js";
import { JungleBoard } from "./board.js";
import { moveText, NAMES, narrate } from "./text.js";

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
