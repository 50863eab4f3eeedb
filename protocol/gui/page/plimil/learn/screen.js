import { callApi } from "../../api.js";
import { quickGame } from "../../screens/quick_game.js";
import { button } from "../../ui/controls.js";
import { html, setChildren } from "../../ui/dom.js";
import { PlimilBoard } from "../board/board.js";
import { COLOURS, describeMove, parseSquareLists } from "../text.js";
import { LESSON_VARIANTS, LESSONS } from "./lessons.js";

/** @import {BoardOptions, Position, Screen} from "../../types.js" */

/** @type {BoardOptions} */
const BOARD_OPTIONS = { seat: 0, active: true, memoryAid: false, animate: false, asksOutcome: "never" };

/**
 * @param {import("./lessons.js").Lesson} lesson
 * @param {string[]} moves
 * @returns {Promise<Position<import("../types.js").Picture>>}
 */
async function positionOf(lesson, moves = []) {
  const sketch = { pegs: {}, blocks: parseSquareLists(lesson.blocks.split("/"), COLOURS), side: 0, facing: 1 };
  const variant = lesson.wholeGame ? "whole" : "few";
  return (await callApi("sandbox", { variant, variant_text: LESSON_VARIANTS, sketch, moves })).position;
}

/** @param {number} index */
function lessonLinks(index) {
  const links = LESSONS.map(({ title }, i) =>
    html(
      "a",
      { href: `#learn/${i + 1}`, "aria-label": `Lesson ${i + 1}: ${title}`, "aria-current": i === index },
      i + 1,
    ),
  );
  return html("nav", { class: "lesson-links", "aria-label": "Lessons" }, links);
}

/** @param {number} index */
function nextButton(index) {
  if (index + 1 < LESSONS.length)
    return html("a", { class: "button primary", href: `#learn/${index + 2}` }, "Next lesson");
  return button("Play a game", () => quickGame("plimil"), { class: "primary" });
}

/**
 * @param {string} number
 * @returns {Promise<Screen>}
 */
export async function learnScreen(number = "1") {
  const index = LESSONS[Number(number) - 1] ? Number(number) - 1 : 0;
  const lesson = LESSONS[index];
  const start = await positionOf(lesson);
  const prompt = html("div", { class: "stack task", role: "status" }, html("strong", {}, lesson.task));

  const board = new PlimilBoard(async (token) => {
    const move = start.picture.moves.find((choice) => choice.token === token && lesson.solutions.includes(token));
    const outcome = move?.outcomes.find(({ lifts }) => lifts.map(({ shown }) => shown).join("") === lesson.shows);
    if (!move || !outcome) {
      await board.show(start, BOARD_OPTIONS);
      board.suggest(lesson.solutions[0]);
      return setChildren(prompt, html("strong", {}, `That is legal, but follow the arrow. ${lesson.task}`));
    }
    await board.show(await positionOf(lesson, [outcome.token]), { ...BOARD_OPTIONS, active: false, animate: true });
    const next = nextButton(index);
    setChildren(
      prompt,
      html("p", {}, describeMove({ ...move, outcome }, "You")),
      html("strong", {}, lesson.takeaway),
      next,
    );
    next.focus();
  });
  await board.show(start, BOARD_OPTIONS);

  const text = lesson.text.map((paragraph) => html("p", {}, paragraph));
  const heading = html("h1", {}, lesson.title);
  const panel = html(
    "section",
    { class: "card stack" },
    lessonLinks(index),
    heading,
    text,
    lesson.wholeGame && board.scoreboard,
    prompt,
  );
  return { title: lesson.title, element: html("div", { class: "board-with-panel lesson" }, board.element, panel) };
}
