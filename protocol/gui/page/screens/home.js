import { callApi, fetchStart, isStaticSite, openGame, sendCommand } from "../api.js";
import { countHumans } from "../game/players.js";
import { BoardView } from "../plimil/board/view.js";
import { button, confirmDialog, row } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { matchup } from "../ui/format.js";
import { locale, words } from "../words/index.js";
import { quickGame } from "./quick_game.js";

/** @import {GameSummary, Screen} from "../types.js" */

const FIRST_LISTED = 50;
/** @type {Record<keyof typeof words.home.menu, string>} */
const MENU_ROUTES = {
  engine: "new",
  puzzles: "puzzles",
  devices: "new/devices",
  people: "new/people",
  board: "board",
  engines: "new/engines",
  jungle: "new/jungle",
  jungleLessons: "learn/jungle",
  editor: "editor",
};

/** @param {import("../types.js").GameSettings} terms */
function kindOf({ mode, players }) {
  const { kinds } = words.home;
  return mode === "play" ? ([kinds.engines, kinds.engine][countHumans(players)] ?? kinds.screen) : kinds[mode];
}

/** @param {GameSummary} game */
function describeGame({ terms, is_copy, has_links, variant, moves, over, winner, players, fault }) {
  if (!terms) return fault;
  const { copyOf, drawn, kinds, unfinished, wonBy } = words.home;
  const result = winner === undefined ? drawn : wonBy(`${players?.[winner]}`);
  const kind = `${variant} ${has_links ? kinds.devices : kindOf(terms)}`;
  return `${is_copy ? copyOf(kind) : kind}, ${words.home.moves(moves ?? 0)}, ${over ? result : unfinished}`;
}

/** @param {number} milliseconds Since 1970. */
function startTime(milliseconds) {
  return html("time", {}, new Date(milliseconds).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }));
}

/**
 * @param {HTMLElement} list
 * @param {number} limit
 */
async function listGames(list, limit) {
  /** @type {GameSummary[]} */
  const games = await callApi("games", { limit: limit + 1 });
  const gameRow = (/** @type {GameSummary} */ game) => {
    const name = game.players ? matchup(game.players) : words.home.unreadable;
    const discard = async () => {
      await sendCommand("discard", { game: game.id });
      await listGames(list, limit);
    };
    const started = game.started_ms === undefined ? [] : [startTime(game.started_ms), " · "];
    const label = [html("strong", {}, name), html("small", {}, started, describeGame(game))];
    return html(
      "div",
      { class: "row saved-game" },
      button(label, () => openGame("resume", { game: game.id }), { class: "grow" }),
      button(words.common.delete, () => confirmDialog(words.home.deleteGame, words.common.delete, discard), {
        class: "quiet",
        "aria-label": `${words.common.delete} ${name}`,
      }),
    );
  };
  setChildren(
    list,
    games.length > 0 && html("h2", {}, words.home.yourGames),
    games.slice(0, limit).map(gameRow),
    games.length > limit && button(words.home.olderGames, () => listGames(list, 4 * limit)),
  );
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
    html("p", {}, words.home.pitch),
    row(
      button(words.home.playNow, () => quickGame("plimil"), { class: "primary large" }),
      html("a", { class: "button large", href: "#learn" }, words.home.learn),
    ),
  );
  const routes = Object.entries(MENU_ROUTES).filter(([name]) => !(isStaticSite && name === "devices"));
  const menu = routes.map(([name, route]) => {
    const [title, text] = words.home.menu[/** @type {keyof typeof MENU_ROUTES} */ (name)];
    return html("a", { class: "card", href: `#${route}` }, html("h2", {}, title), html("p", {}, text));
  });
  const games = html("section", { class: "stack" });
  await listGames(games, FIRST_LISTED);
  const backup =
    isStaticSite && (await import("../site/backup.js")).backupSection(() => listGames(games, FIRST_LISTED));
  const hero = html("section", { class: "hero" }, introduction, view.element);
  return {
    title: words.home.title,
    element: html("div", { class: "home" }, hero, html("div", { class: "menu" }, menu), games, backup),
  };
}
