// The screen that opens a saved game, a game of a match, PGN, a FEN or a move list.
import { fetchLobby, openGame, variantParams } from "../api.js";
import { button, errorLine, field, form, note } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { words } from "../words/index.js";
import { gamesIn, textOf } from "./game_files.js";
import { variantSelect } from "./variant_select.js";

/** @import {Screen} from "../types.js" */

const MAX_LISTED = 100;

/**
 * A searchable list of the games of a match.
 * @param {{text: string, title: string}[]} games
 * @param {(text: string) => unknown} open
 */
function gameChooser(games, open) {
  const list = html("div", { class: "stack games" });
  const search = html("input", { type: "search", placeholder: words.open.findExample });
  const draw = () => {
    const found = games.filter(({ title }) => title.toLowerCase().includes(search.value.toLowerCase()));
    const rest = found.length > MAX_LISTED && note(words.open.more(found.length - MAX_LISTED));
    setChildren(
      list,
      found.slice(0, MAX_LISTED).map(({ text, title }) => button(title, () => open(text))),
      rest,
    );
  };
  search.addEventListener("input", draw);
  draw();
  return [field(words.open.find(games.length), search), list];
}

/** @returns {Promise<Screen>} */
export async function openScreen() {
  const variant = variantSelect((await fetchLobby()).variants, undefined);
  const games = html("div", { class: "stack" });
  const error = errorLine();
  const openOne = (/** @type {string} */ text) => openGame("open", { ...variantParams(variant.chosen()), text });
  const open = async (/** @type {string} */ text) => {
    const found = gamesIn(text);
    setChildren(games, found.length > 1 && gameChooser(found, openOne));
    if (found.length <= 1) await openOne(text.trim());
  };
  const picker = html("input", { type: "file" });
  const openFile = async () => {
    if (picker.files?.[0]) await open(await textOf(picker.files[0]));
  };
  picker.addEventListener("change", () => error.run(openFile));
  const pasted = html("textarea", { rows: 4, required: true, spellcheck: "false" });
  const paste = form(
    () => open(pasted.value),
    field(words.open.paste, pasted),
    field(words.open.variant, variant.element),
    html("button", { class: "primary" }, words.open.open),
  );
  const heading = html("h1", {}, words.open.title);
  const element = html(
    "div",
    { class: "card page stack" },
    heading,
    field(words.open.file, picker),
    error.element,
    games,
    paste,
  );
  return { title: words.open.title, element };
}
