import { attempt, causeOf } from "./ui/controls.js";
import { byId, html } from "./ui/dom.js";
import { editorScreen } from "./plimil/editor/variant_editor.js";
import { learnScreen } from "./plimil/learn/screen.js";
import { recall, remember } from "./preferences.js";
import { homeScreen } from "./screens/home.js";
import { newGameScreen } from "./screens/new_game.js";
import { openScreen } from "./screens/open.js";
import { realBoardScreen } from "./screens/real_board.js";
import { command, followServer, tableInHand, watchTable } from "./api.js";
import { tableScreen } from "./game/controller.js";

/** @import {Screen} from "./types.js" */

/** @type {Map<string, (detail?: string) => Screen | Promise<Screen>>} */
const SCREENS = new Map(
  Object.entries({
    new: newGameScreen,
    learn: learnScreen,
    open: openScreen,
    editor: editorScreen,
    board: realBoardScreen,
    game: () => {
      const table = tableInHand();
      return table ? tableScreen(table) : homeScreen();
    },
  }),
);

/** @type {Screen | undefined} */
let screen;
let visits = 0;

async function showScreen() {
  const visit = ++visits;
  const [name, detail] = location.hash.slice(1).split("/");
  const next = await (SCREENS.get(name) ?? homeScreen)(detail);
  if (visit !== visits) return next.leave?.();
  screen?.leave?.();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = `${next.title} · Sette`;
  byId("screen").replaceChildren(next.element);
  if (screen) byId("screen").focus({ preventScroll: true });
  scrollTo(0, 0);
  screen = next;
}

function offerThemes() {
  const toggle = byId("theme");
  /** @param {string} theme */
  const apply = (theme) => {
    document.documentElement.dataset.theme = theme;
    toggle.replaceChildren(theme === "dark" ? "Light" : "Dark", html("span", { class: "unseen" }, " theme"));
  };
  apply(recall("theme", matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
  toggle.addEventListener("click", () => {
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    remember("theme", theme);
    apply(theme);
  });
}

function followGames() {
  let id = tableInHand()?.id;
  byId("to-game").hidden = !id;
  watchTable((table) => {
    byId("to-game").hidden = !table;
    if (table?.id !== id && location.hash === "#game") void attempt(showScreen);
    id = table?.id;
  });
  void followServer((fault) => {
    byId("connection").hidden = !fault;
    if (fault) byId("connection").textContent = causeOf(fault);
  });
}

offerThemes();
await attempt(() => command("state"));
// The token has become a cookie, and need not stay in sight.
const unfinished = tableInHand() && !tableInHand()?.result;
history.replaceState(null, "", `/${location.hash || (unfinished ? "#game" : "#home")}`);
followGames();
addEventListener("hashchange", () => attempt(showScreen));
await attempt(showScreen);
