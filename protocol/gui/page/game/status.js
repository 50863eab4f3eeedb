// The status box: what the game is waiting for, and the buttons that continue it.
import { callApi, sendCommand, setPaused, startGame } from "../api.js";
import { button, row } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { countHumans } from "./players.js";

/** @import {Child} from "../ui/dom.js" */
/** @import {GameRenderer, GameView} from "../types.js" */

/**
 * @param {string} headline
 * @param {string | undefined} text
 * @param {...Child} buttons
 */
function statusBlock(headline, text, ...buttons) {
  const actions = buttons.some(Boolean) && row(buttons);
  return [html("strong", { class: "headline" }, headline), text && html("p", {}, text), actions];
}

/**
 * Whether that seat can be called "you".
 * @param {GameView} game
 * @param {number} seat
 */
function isOnlyHuman({ terms: { mode, players }, viewer }, seat) {
  return viewer === seat && (mode === "board" || countHumans(players) === 1);
}

/**
 * @param {GameView} game
 * @param {NonNullable<GameView["result"]>} result
 * @param {GameRenderer} renderer
 */
function resultStatus(game, { leaders, ending, at_fault }, renderer) {
  const yours = isOnlyHuman(game, leaders[0]);
  const headline = leaders.length > 1 ? "Draw" : yours ? "You win" : `${renderer.seatNames[leaders[0]]} wins`;
  const forfeit = { resignation: "resigned", time: "ran out of time" }[ending] ?? `forfeited (${ending})`;
  const reason =
    renderer.describeEnding(game.position, ending, game.variant) ?? `${renderer.seatNames[at_fault ?? 0]} ${forfeit}.`;
  const again = () => startGame(game.variant, { ...game.terms, series: [] });
  return statusBlock(
    headline,
    reason,
    game.terms.mode === "play" && button("Play again", again, { class: "primary" }),
    game.has_next &&
      button("Next game of a series", () => sendCommand("next"), { title: "The board turns, and colours swap" }),
  );
}

/** @param {GameView} game */
function engineErrorStatus({ terms, position, trouble }) {
  const { name, engine, move_ms } = terms.players[position.mover];
  const replace = () =>
    sendCommand("replace-engine", { seat: position.mover, player: { name, engine: "Sette", move_ms } });
  return statusBlock(
    `${name} ${trouble}`,
    "The game is safe.",
    button("Start it again", () => setPaused(false), { class: "primary" }),
    engine !== "Sette" && button("Let Sette take over", replace),
  );
}

/** @param {GameView} game */
async function roll({ id, position: { ply } }) {
  await sendCommand("move", { ply, token: await callApi("random", { game: id, ply }) });
}

/**
 * @param {GameView} game
 * @param {GameRenderer} renderer
 */
export function statusFor(game, renderer) {
  const { terms, position } = game;
  const [colour, { name, engine }] = [renderer.seatNames[position.mover], terms.players[position.mover]];
  if (game.result) return resultStatus(game, game.result, renderer);
  if (game.trouble) return engineErrorStatus(game);
  if (game.paused)
    return statusBlock(
      "Paused",
      undefined,
      button("Go on", () => setPaused(false), { class: "primary" }),
    );
  if (game.awaits_hand_over) {
    const take = button(`I am ${name}`, () => sendCommand("take-screen"), { class: "primary" });
    return statusBlock(`Hand the screen to ${name}`, "Until then it shows only what both players have seen.", take);
  }
  if (position.phase === "roll")
    return statusBlock(`${colour} rolls`, undefined, game.awaits_entry && button("Roll for me", () => roll(game)));
  if (engine) return statusBlock(`${name} is ${position.phase === "setup" ? "setting up" : "thinking"}…`, undefined);
  if (terms.mode === "board")
    return statusBlock(`Enter ${position.mover === terms.own_seat ? "your" : `${colour}'s`} move`, undefined);
  return statusBlock(isOnlyHuman(game, position.mover) ? "Your move" : `${colour} to move`, undefined);
}
