import { attempt, button, counted, field, form } from "../ui/controls.js";
import { html, refill } from "../ui/dom.js";
import { ask, naming, openTable } from "../api.js";
import { variantChoice } from "./variant_select.js";

/** @import {Screen} from "../types.js" */

const LARGEST_FILE = 256 << 20;
const MOST_LISTED = 100;

/** @param {File} file */
async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Error("the file is larger than 256 MiB; copy out the line of one game");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {string} line
 * @param {number} place
 */
function titleOf(line, place) {
  try {
    const { game, players, result, ending } = JSON.parse(line);
    const winner = players[Number(/^p(\d)win$/.exec(result)?.[1]) - 1];
    return `Game ${game}: ${players.join(" – ")}, ${winner ? `won by ${winner}` : result === "draw" ? "drawn" : ending}`;
  } catch {
    return `Record ${place + 1} cannot be read`;
  }
}

/**
 * The games of a match, to choose from.
 * @param {string[]} lines
 * @param {(text: string) => unknown} open
 */
function chooser(lines, open) {
  const games = lines.map((line, place) => ({ line, title: titleOf(line, place) }));
  const list = html("div", { class: "stack games" });
  const search = html("input", { type: "search", placeholder: "such as: Game 17:" });
  const draw = () => {
    const found = games.filter(({ title }) => title.toLowerCase().includes(search.value.toLowerCase()));
    const rest = found.length > MOST_LISTED && html("p", { class: "aside" }, `And ${found.length - MOST_LISTED} more.`);
    refill(
      list,
      found.slice(0, MOST_LISTED).map(({ line, title }) => button(title, () => open(line))),
      rest,
    );
  };
  search.addEventListener("input", draw);
  draw();
  return [field(`Find among ${counted(lines.length, "game")}`, search), list];
}

/** @returns {Promise<Screen>} */
export async function openScreen() {
  const variant = variantChoice((await ask("lobby")).variants, undefined);
  const [games, fault] = [html("div", { class: "stack" }), html("p", { class: "fault", role: "alert" })];
  const openOne = (/** @type {string} */ text) => openTable("open", { ...naming(variant.chosen()), text });
  const open = async (/** @type {string} */ text) => {
    const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
    const isMatch = lines.length > 1 && lines.slice(0, 2).every((line) => line.trim().startsWith("{"));
    refill(games, isMatch && chooser(lines, openOne));
    if (!isMatch) await openOne(text.trim());
  };
  const picker = html("input", { type: "file" });
  const openFile = async () => {
    fault.textContent = "";
    if (picker.files?.[0]) await open(await textOf(picker.files[0]));
  };
  picker.addEventListener("change", () => attempt(openFile, (cause) => (fault.textContent = cause)));
  const pasted = html("textarea", { rows: 4, required: true, spellcheck: "false" });
  const paste = form(
    () => open(pasted.value),
    field("Or paste a FEN or a move list", pasted),
    field("Its game", variant.element),
    html("button", { class: "primary" }, "Open"),
  );
  const heading = html("h1", {}, "Open a game");
  const element = html(
    "div",
    { class: "card page stack" },
    heading,
    field("A saved game, or the records of a match", picker),
    fault,
    games,
    paste,
  );
  return { title: "Open a game", element };
}
