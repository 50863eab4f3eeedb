// The entry point: it routes the URL's hash to a screen, and starts polling the server.
import { currentGame, isStaticSite, linkKey, pollServer, sendCommand, subscribe } from "./api.js";
import { gameScreen } from "./game/screen.js";
import { drawHeader } from "./header.js";
import { learnScreen } from "./learn/screen.js";
import { editorScreen } from "./plimil/editor/variant_editor.js";
import { puzzleScreen } from "./puzzles/screen.js";
import { homeScreen } from "./screens/home.js";
import { newGameScreen } from "./screens/new_game.js";
import { openScreen } from "./screens/open.js";
import { editStartScreen, realBoardScreen } from "./screens/real_board.js";
import { sharedScreen } from "./screens/shared.js";
import { errorMessage, reportErrors } from "./ui/controls.js";
import { byId } from "./ui/dom.js";
import { guardPresses } from "./ui/presses.js";

/** @import {GameView, Screen} from "./types.js" */

/** @param {(game: GameView) => Screen | Promise<Screen>} screenOf */
const needingGame = (screenOf) => () => {
  const game = currentGame();
  return game ? screenOf(game) : homeScreen();
};

/** @type {Map<string, (...details: string[]) => Screen | Promise<Screen>>} */
const ROUTES = new Map(
  Object.entries({
    new: newGameScreen,
    learn: learnScreen,
    puzzles: (/** @type {string} */ wanted) => puzzleScreen(wanted),
    open: openScreen,
    shared: sharedScreen,
    editor: editorScreen,
    board: realBoardScreen,
    game: needingGame(gameScreen),
    start: needingGame(editStartScreen),
  }),
);

/** @type {Screen | undefined} */
let screen;
let navigations = 0;

const route = () => (linkKey ? ["game"] : location.hash.slice(1).split("/"));

async function showScreen() {
  const navigation = ++navigations;
  const [name, ...details] = route();
  const next = await (ROUTES.get(name) ?? homeScreen)(...details);
  if (navigation !== navigations) return next.destroy?.();
  screen?.destroy?.();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = `${next.title} · Sette`;
  byId("screen").replaceChildren(next.element);
  if (screen) byId("screen").focus({ preventScroll: true });
  scrollTo(0, 0);
  screen = next;
}

function followServer() {
  let id = currentGame()?.id;
  subscribe((game) => {
    if (game?.id !== id && route()[0] === "game") void reportErrors(showScreen);
    id = game?.id;
  });
  void pollServer((error) => {
    byId("connection").hidden = !error;
    if (error) byId("connection").textContent = errorMessage(error);
  });
}

drawHeader();
guardPresses();
history.scrollRestoration = "manual";
await reportErrors(() => sendCommand("state"));
// The host's token is now in a cookie, so it can leave the address bar.
const unfinished = currentGame() && !currentGame()?.result;
if (!linkKey) history.replaceState(null, "", location.pathname + (location.hash || (unfinished ? "#game" : "#home")));
followServer();
addEventListener("hashchange", () => reportErrors(showScreen));
await reportErrors(showScreen);
// Where the browser refuses this, the site still works with a network.
if (isStaticSite) import("./site/offline.js").then(({ keepOffline }) => keepOffline()).catch(() => {});
