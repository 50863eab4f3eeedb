import { button } from "../../ui/controls.js";
import { html, refill } from "../../ui/dom.js";
import { quickGame } from "../../screens/quick_game.js";
import { ask } from "../../api.js";
import { PlimilBoard } from "../board/board.js";
import { LESSON_VARIANTS, LESSONS } from "./lessons.js";
import { COLOURS, narrate } from "../text.js";

/** @import {Position, Screen, Showing} from "../../types.js" */

/** @type {Showing} */
const SHOWING = { seat: 0, active: true, aid: false, animate: false, asksOutcome: "never" };

/**
 * @param {import("./lessons.js").Lesson} lesson
 * @param {string[]} moves
 * @returns {Promise<Position<import("../types.js").Picture>>}
 */
async function positionOf(lesson, moves = []) {
  const placed = lesson.blocks.split("/").flatMap((list, i) => list.match(/\w+/g)?.map((at) => [at, COLOURS[i]]) ?? []);
  const sketch = { pegs: {}, blocks: Object.fromEntries(placed), side: 0, facing: 1 };
  const variant = lesson.wholeGame ? "whole" : "few";
  return (await ask("sandbox", { variant, variant_text: LESSON_VARIANTS, sketch, moves })).position;
}

/** @param {number} place */
function contents(place) {
  const links = LESSONS.map(({ title }, i) =>
    html(
      "a",
      { href: `#learn/${i + 1}`, "aria-label": `Lesson ${i + 1}: ${title}`, "aria-current": i === place },
      i + 1,
    ),
  );
  return html("nav", { class: "steps", "aria-label": "Lessons" }, links);
}

/** @param {number} place */
function wayOn(place) {
  if (place + 1 < LESSONS.length)
    return html("a", { class: "button primary", href: `#learn/${place + 2}` }, "Next lesson");
  return button("Play a game", () => quickGame("plimil"), { class: "primary" });
}

/**
 * @param {string} number
 * @returns {Promise<Screen>}
 */
export async function learnScreen(number = "1") {
  const place = LESSONS[Number(number) - 1] ? Number(number) - 1 : 0;
  const lesson = LESSONS[place];
  const start = await positionOf(lesson);
  const prompt = html("div", { class: "stack task", role: "status" }, html("strong", {}, lesson.task));

  const board = new PlimilBoard(async (token) => {
    const move = start.picture.moves.find((choice) => choice.token === token && lesson.solutions.includes(token));
    const outcome = move?.outcomes.find(({ lifts }) => lifts.map(({ shown }) => shown).join("") === lesson.shows);
    if (!move || !outcome) {
      await board.show(start, SHOWING);
      board.suggest(lesson.solutions[0]);
      return refill(prompt, html("strong", {}, `That is legal, but follow the arrow. ${lesson.task}`));
    }
    await board.show(await positionOf(lesson, [outcome.token]), { ...SHOWING, active: false, animate: true });
    const next = wayOn(place);
    refill(prompt, html("p", {}, narrate({ ...move, outcome }, "You")), html("strong", {}, lesson.moral), next);
    next.focus();
  });
  await board.show(start, SHOWING);

  const text = lesson.text.map((paragraph) => html("p", {}, paragraph));
  const heading = html("h1", {}, lesson.title);
  const panel = html(
    "section",
    { class: "card stack" },
    contents(place),
    heading,
    text,
    lesson.wholeGame && board.score,
    prompt,
  );
  return { title: lesson.title, element: html("div", { class: "beside lesson" }, board.element, panel) };
}
