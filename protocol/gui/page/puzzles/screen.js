// The Puzzles screen: one puzzle after another, with the solver's rating and streak.
import { callApi, isStaticSite } from "../api.js";
import { linkHolding, linkTo, shareButton } from "../sharing.js";
import { field, select } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { words } from "../words/index.js";
import { Attempt } from "./attempt.js";
import { loadPuzzles } from "./collection.js";
import { choosePuzzle, loadProgress } from "./progress.js";

/** @import {Puzzle} from "./collection.js" */

const say = words.puzzles;

/** @param {number} change Of the rating, by the last result. */
function drawProgress(change) {
  const { rating, streak, best } = loadProgress();
  const gain = change !== 0 && html("small", {}, ` ${change > 0 ? "+" : "−"}${Math.abs(change)}`);
  const figures = { [say.rating]: [rating, gain], [say.streak]: [streak], [say.bestStreak]: [best] };
  return Object.entries(figures).map(([name, figure]) => html("div", {}, html("dt", {}, name), html("dd", {}, figure)));
}

/** @param {Puzzle} puzzle */
function sharePuzzleButton({ id, start, within, rating }) {
  const isShipped = rating !== undefined;
  const link = async () => (isShipped ? linkTo(`puzzles/${id}`) : linkHolding({ ...start, within }));
  return shareButton(async () => [[words.share.puzzle, await link()]], {
    remark: isShipped ? undefined : words.share.ownPuzzle,
  });
}

/**
 * @param {string} wanted A theme, or the number of the puzzle to begin with.
 * @param {Puzzle} [shared] The one from a link to begin with.
 * @returns {Promise<import("../types.js").Screen>}
 */
export async function puzzleScreen(wanted = "all", shared = undefined) {
  const theme = Object.hasOwn(say.themes, wanted) ? wanted : "all";
  const puzzles = (await loadPuzzles()).filter(({ themes }) => themes.includes(theme));
  const element = html("div");
  const progress = html("dl", { class: "figures" });
  const themes = field(
    say.theme,
    select(Object.entries(say.themes), theme, (chosen) => (location.hash = `puzzles/${chosen}`)),
  );
  const onResult = (/** @type {number} */ change) => setChildren(progress, drawProgress(change));

  const pose = async (puzzle = choosePuzzle(puzzles)) => {
    const listener = { onResult, onNext: () => pose() };
    const attempt = puzzle && new Attempt(puzzle, await callApi("sandbox", puzzle.start), listener);
    await attempt?.begin();
    const task = attempt ? [attempt.prompt, attempt.board.scoreboard, attempt.rules] : html("p", {}, say.noneMissed);
    const heading = html("h1", { tabindex: -1 }, say.title);
    onResult(0);
    element.className = attempt ? "board-with-panel lesson puzzle" : "page";
    element.dataset.puzzle = puzzle?.id;
    element.replaceChildren(
      attempt?.board.element ?? "",
      html(
        "section",
        { class: "card stack" },
        heading,
        task,
        progress,
        themes,
        isStaticSite && puzzle && sharePuzzleButton(puzzle),
      ),
    );
    heading.focus({ preventScroll: true });
  };
  await pose(shared ?? puzzles.find(({ id }) => id === wanted));
  return { title: say.title, element };
}
