// What the table is waiting for, and the buttons that move it on.
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { ask, command, startGame } from "../api.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {Kit, Table} from "../types.js" */

/**
 * @param {string} headline
 * @param {string | undefined} text
 * @param {...Child} buttons
 */
function say(headline, text, ...buttons) {
  const offers = buttons.some(Boolean) && html("div", { class: "row" }, buttons);
  return [html("strong", { class: "headline" }, headline), text && html("p", {}, text), offers];
}

/**
 * Whether that seat can be called "you".
 * @param {Table} table
 * @param {number} seat
 */
function isOnlyUser({ terms: { mode, players }, viewer }, seat) {
  return viewer === seat && (mode === "board" || players.filter(({ engine }) => !engine).length === 1);
}

/**
 * @param {Table} table
 * @param {NonNullable<Table["result"]>} result
 * @param {Kit} kit
 */
function resultPrompt(table, { leaders, ending, at_fault }, kit) {
  const yours = isOnlyUser(table, leaders[0]);
  const headline = leaders.length > 1 ? "Draw" : yours ? "You win" : `${kit.seatNames[leaders[0]]} wins`;
  const fault = { resignation: "resigned", time: "ran out of time" }[ending] ?? `forfeited (${ending})`;
  const cause = kit.explainEnding(table.position, ending) ?? `${kit.seatNames[at_fault ?? 0]} ${fault}.`;
  const again = () => startGame(table.variant, { ...table.terms, series: [] });
  return say(
    headline,
    cause,
    table.terms.mode === "play" && button("Play again", again, { class: "primary" }),
    table.has_next &&
      button("Next game of a series", () => command("next"), { title: "The board turns, and colours swap" }),
  );
}

/** @param {Table} table */
function troublePrompt({ terms, position, trouble }) {
  const { name, engine, move_ms } = terms.players[position.mover];
  const replace = () => command("replace-engine", { seat: position.mover, player: { name, engine: "Sette", move_ms } });
  return say(
    `${name} ${trouble}`,
    "The game is safe.",
    button("Start it again", () => command("pause", { paused: false }), { class: "primary" }),
    engine !== "Sette" && button("Let Sette take over", replace),
  );
}

/** @param {Table} table */
async function roll({ id, position: { ply } }) {
  await command("move", { ply, token: await ask("random", { game: id, ply }) });
}

/**
 * @param {Table} table
 * @param {Kit} kit
 */
export function promptFor(table, kit) {
  const { terms, position } = table;
  const [colour, { name, engine }] = [kit.seatNames[position.mover], terms.players[position.mover]];
  if (table.result) return resultPrompt(table, table.result, kit);
  if (table.trouble) return troublePrompt(table);
  if (table.paused)
    return say(
      "Paused",
      undefined,
      button("Go on", () => command("pause", { paused: false }), { class: "primary" }),
    );
  if (table.awaits_hand_over) {
    const take = button(`I am ${name}`, () => command("take-screen"), { class: "primary" });
    return say(`Hand the screen to ${name}`, "Until then it shows only what both players have seen.", take);
  }
  if (position.phase === "roll")
    return say(`${colour} rolls`, undefined, table.awaits_entry && button("Roll for me", () => roll(table)));
  if (engine) return say(`${name} is ${position.phase === "setup" ? "setting up" : "thinking"}…`, undefined);
  if (terms.mode === "board")
    return say(`Enter ${position.mover === terms.own_seat ? "your" : `${colour}'s`} move`, undefined);
  return say(isOnlyUser(table, position.mover) ? "Your move" : `${colour} to move`, undefined);
}
