import { callApi, fetchStart, openGame, sendCommand } from "../api.js";
import { BoardView } from "../plimil/board/view.js";
import { button, confirmDialog, row } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { matchup, pluralize } from "../ui/format.js";
import { quickGame } from "./quick_game.js";

/** @import {GameSummary, Screen} from "../types.js" */

const MENU = [
  ["new", "Play an engine", "Choose a level, a board and a clock, and build your own set-up."],
  ["new/people", "Two at one screen", "The board hides each player's secrets while it changes hands."],
  ["new/engines", "Watch two engines", "Follow a game, and read what they said afterwards."],
  ["new/jungle", "Jungle", "A dice race with monkeys and a tiger, for two to four."],
  ["board", "Beside a real board", "Enter the moves of your own game, and get advice."],
  ["editor", "Board editor", "Click your own board into shape, and play on it."],
];

/** @param {GameSummary} game */
function describeGame({ variant, moves, over, winner, players, fault: error }) {
  if (error) return error;
  const result = winner === undefined ? "drawn" : `won by ${players?.[winner]}`;
  return `${variant}, ${pluralize(moves ?? 0, "move")}, ${over ? result : "unfinished"}`;
}

/**
 * @param {HTMLElement} list
 * @param {GameSummary[]} games
 */
function listGames(list, games) {
  const gameRow = (/** @type {GameSummary} */ game) => {
    const name = game.players ? matchup(game.players) : "A game that cannot be read";
    const discard = async () => {
      await sendCommand("discard", { game: game.id });
      listGames(list, await callApi("games"));
    };
    const label = [html("strong", {}, name), html("small", {}, describeGame(game))];
    return html(
      "div",
      { class: "row saved-game" },
      button(label, () => openGame("resume", { game: game.id }), { class: "grow" }),
      button("Delete", () => confirmDialog("Delete this game?", "Delete", discard), {
        class: "quiet",
        "aria-label": `Delete ${name}`,
      }),
    );
  };
  setChildren(list, games.length > 0 && html("h2", {}, "Your games"), games.map(gameRow));
}

/** @returns {Promise<Screen>} */
export async function homeScreen() {
  const view = new BoardView();
  // A variant file may redefine "plimil", so this can fail.
  const start = await fetchStart({ variant: "plimil" }).catch(() => undefined);
  if (start) view.draw(start.position.picture, 0, false);
  view.element.inert = true;
  const introduction = html(
    "div",
    { class: "stack" },
    html("h1", {}, "Plimil"),
    html(
      "p",
      {},
      "Every block hides three counters, and only its builder knows them. Turn your opponent's blocks over, and make them yours.",
    ),
    row(
      button("Play now", () => quickGame("plimil"), { class: "primary large" }),
      html("a", { class: "button large", href: "#learn" }, "Learn in two minutes"),
    ),
  );
  const menu = MENU.map(([route, title, text]) =>
    html("a", { class: "card", href: `#${route}` }, html("h2", {}, title), html("p", {}, text)),
  );
  const games = html("section", { class: "stack" });
  listGames(games, await callApi("games"));
  const hero = html("section", { class: "hero" }, introduction, view.element);
  return { title: "Home", element: html("div", { class: "home" }, hero, html("div", { class: "menu" }, menu), games) };
}
