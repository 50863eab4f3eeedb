// Opens what a shared link holds.
import { sendCommand } from "../api.js";
import { gameScreen } from "../game/screen.js";
import { puzzleScreen } from "../puzzles/screen.js";
import { readLink } from "../sharing.js";
import { errorMessage, errorText } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { words } from "../words/index.js";

/** @import {Screen} from "../types.js" */

/** @param {string} code */
async function openLink(code) {
  const { text, fen = "", within, variant, variant_text } = await readLink(code);
  if (within) return puzzleScreen("all", { id: fen, start: { variant, variant_text, fen }, within, themes: [] });
  const { table } = await sendCommand("open", { variant, variant_text, text });
  history.replaceState(null, "", "#game");
  return gameScreen(table);
}

/** @returns {Promise<Screen>} */
export async function sharedScreen(code = "") {
  try {
    return await openLink(code);
  } catch (error) {
    const title = words.share.cannotOpen;
    const element = html("div", { class: "card page stack" }, html("h1", {}, title), errorText(errorMessage(error)));
    return { title, element };
  }
}
