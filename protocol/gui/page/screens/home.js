import { button, confirmFirst, counted } from "../ui/controls.js";
import { html, refill } from "../ui/dom.js";
import { Surface } from "../plimil/board/view.js";
import { ask, command, openTable } from "../api.js";
import { quickGame } from "./quick_game.js";

/** @import {Screen, Title} from "../types.js" */

const WAYS = [
  ["new", "Play an engine", "Choose a level, a board and a clock, and build your own set-up."],
  ["new/people", "Two at one screen", "The board hides each player's secrets while it changes hands."],
  ["new/engines", "Watch two engines", "Follow a game, and read what they said afterwards."],
  ["new/jungle", "Jungle", "A dice race with monkeys and a tiger, for two to four."],
  ["board", "Beside a real board", "Enter the moves of your own game, and get advice."],
  ["editor", "Board editor", "Click your own board into shape, and play on it."],
];

/** @param {Title} title */
function summary({ variant, moves, over, winner, players, fault }) {
  if (fault) return fault;
  const result = winner === undefined ? "drawn" : `won by ${players?.[winner]}`;
  return `${variant}, ${counted(moves ?? 0, "move")}, ${over ? result : "unfinished"}`;
}

/**
 * @param {HTMLElement} list
 * @param {Title[]} titles
 */
function listGames(list, titles) {
  const row = (/** @type {Title} */ title) => {
    const name = title.players?.join(" – ") ?? "A game that cannot be read";
    const discard = async () => {
      await command("discard", { game: title.id });
      listGames(list, await ask("games"));
    };
    const label = [html("strong", {}, name), html("small", {}, summary(title))];
    return html(
      "div",
      { class: "row kept" },
      button(label, () => openTable("resume", { game: title.id }), { class: "grow" }),
      button("Delete", () => confirmFirst("Delete this game?", "Delete", discard), {
        class: "quiet",
        "aria-label": `Delete ${name}`,
      }),
    );
  };
  refill(list, titles.length > 0 && html("h2", {}, "Your games"), titles.map(row));
}

/** @returns {Promise<Screen>} */
export async function homeScreen() {
  const surface = new Surface();
  const start = await ask("sandbox", { variant: "plimil", moves: ["?", "?"] }).catch(() => undefined); // it may be redefined
  if (start) surface.draw(start.position.picture, 0, false);
  surface.element.inert = true;
  const pitch = html(
    "div",
    { class: "stack" },
    html("h1", {}, "Plimil"),
    html(
      "p",
      {},
      "Every block hides three counters, and only its builder knows them. Turn your opponent's blocks over, and make them yours.",
    ),
    html(
      "div",
      { class: "row" },
      button("Play now", () => quickGame("plimil"), { class: "primary large" }),
      html("a", { class: "button large", href: "#learn" }, "Learn in two minutes"),
    ),
  );
  const ways = WAYS.map(([way, title, text]) =>
    html("a", { class: "card", href: `#${way}` }, html("h2", {}, title), html("p", {}, text)),
  );
  const games = html("section", { class: "stack" });
  listGames(games, await ask("games"));
  const hero = html("section", { class: "hero" }, pitch, surface.element);
  return { title: "Home", element: html("div", { class: "home" }, hero, html("div", { class: "ways" }, ways), games) };
}
