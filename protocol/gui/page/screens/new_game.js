import { fetchLobby, isStaticSite, startGame } from "../api.js";
import { countHumans } from "../game/players.js";
import { rendererFor } from "../renderers.js";
import { field, form, note, select, toggle } from "../ui/controls.js";
import { html, setChildren } from "../ui/dom.js";
import { words } from "../words/index.js";
import { canPlay, engineFields, engineName, LEVEL_OPTION } from "./engine_form.js";
import { variantSelect } from "./variant_select.js";

/** @import {Engine, GameRenderer, Player, Screen} from "../types.js" */

export const DEFAULT_PACE_MS = 800;
const DEFAULT_LEVEL = "6";
const CLOCKS = ["1+1", "3+2", "5+3", "10+5", "30+20"];

/**
 * @param {Engine | undefined} engine
 * @returns {Player}
 */
function defaultPlayer(engine) {
  if (!engine) return { name: "" };
  return { name: "", engine: engine.name, options: engine.name === "Sette" ? { [LEVEL_OPTION]: DEFAULT_LEVEL } : {} };
}

/**
 * @param {Player[]} players
 * @param {GameRenderer} renderer
 */
function withDefaultNames(players, renderer) {
  const alone = countHumans(players) === 1;
  return players.map((player, seat) => {
    const fallback = player.engine ? engineName(player) : alone ? words.common.you : renderer.seatNames[seat];
    return { ...player, name: player.name.trim() || fallback };
  });
}

/**
 * @param {Player[]} players Is changed in place.
 * @param {number} seat
 * @param {Engine[]} engines
 * @param {GameRenderer} renderer
 */
function seatForm(players, seat, engines, renderer) {
  const settings = html("div", { class: "stack" });
  const drawSettings = () => {
    const engine = engines.find(({ name }) => name === players[seat].engine);
    const name = html("input", { value: players[seat].name, maxlength: 40, placeholder: words.common.optional });
    name.addEventListener("input", () => (players[seat].name = name.value));
    setChildren(settings, engine ? engineFields(engine, players[seat]) : field(words.common.name, name));
  };
  const playerSelect = select(
    [["", words.newGame.person], ...engines.map(({ name }) => name)],
    players[seat].engine ?? "",
    (chosen) => {
      players[seat] = defaultPlayer(engines.find(({ name }) => name === chosen));
      drawSettings();
    },
  );
  drawSettings();
  const legend = html("legend", {}, renderer.seatIcon(seat), ` ${renderer.seatNames[seat]}`);
  return html("fieldset", { class: "seat stack" }, legend, field(words.newGame.playedBy, playerSelect), settings);
}

/** @param {string} text Minutes and an increment in seconds, such as 5+3. */
function parseClock(text) {
  const [minutes, seconds = 0] = text.split("+").map(Number);
  return text ? { base_ms: Math.round(60_000 * minutes), increment_ms: Math.round(1000 * seconds) } : undefined;
}

/**
 * Gives each engine's seat to one that can play the game: the first, unless the user has chosen another that can.
 * @param {Player[]} players Is changed in place.
 * @param {Set<number>} chosenSeats
 * @param {Engine[]} able
 */
function seatAbleEngines(players, chosenSeats, able) {
  players.forEach(({ engine }, seat) => {
    const stays = chosenSeats.has(seat) ? able.some(({ name }) => name === engine) : engine === able[0].name;
    if (engine && !stays) players[seat] = defaultPlayer(able[0]);
  });
}

/**
 * @param {string} [preset] `people`, `devices`, `engines`, `edited` or a variant.
 * @returns {Promise<Screen>}
 */
export async function newGameScreen(preset) {
  const { variants, engines } = await fetchLobby();
  const isHuman = (/** @type {number} */ seat) =>
    preset === "people" || preset === "devices" || (seat === 0 && preset !== "engines");
  const players = [0, 1, 2, 3].map((seat) => defaultPlayer(isHuman(seat) ? undefined : engines[0]));
  const seats = html("div", { class: "seats" });
  const seated = () => players.slice(0, variant.chosen().seats);
  /** @type {Set<number>} */
  const chosenSeats = new Set();
  const drawSeats = () => {
    const able = engines.filter((engine) => canPlay(engine, variant.chosen(), variants));
    seatAbleEngines(players, chosenSeats, able);
    const forms = seated().map((_, seat) => seatForm(players, seat, able, rendererFor(variant.chosen())));
    forms.forEach((element, seat) => element.addEventListener("input", () => chosenSeats.add(seat)));
    setChildren(seats, forms);
  };
  const variant = variantSelect(variants, preset, drawSeats);
  const clock = html("input", {
    list: "clocks",
    placeholder: words.newGame.noClock,
    pattern: String.raw`\d*\.?\d+(\+\d*\.?\d+)?`,
    title: words.newGame.clockExample,
  });
  const pace = select(
    [2000, DEFAULT_PACE_MS, 0].map((milliseconds, i) => [milliseconds, words.newGame.paces[i]]),
    DEFAULT_PACE_MS,
  );
  const fen = html("input", { placeholder: words.common.optional, spellcheck: "false" });
  let links = preset === "devices" && !isStaticSite;
  const start = () => {
    const terms = {
      players: withDefaultNames(seated(), rendererFor(variant.chosen())),
      clock: parseClock(clock.value),
      pace_ms: Number(pace.value),
    };
    return startGame(variant.chosen(), { mode: "play", ...terms }, { fen: fen.value.trim() || undefined, links });
  };
  drawSeats();
  const element = form(
    start,
    html("h1", {}, words.newGame.title),
    field(words.common.game, variant.element),
    variant.description,
    seats,
    isStaticSite
      ? note(words.browser.needsProgram)
      : toggle(words.newGame.ownDevices, links, (checked) => (links = checked)),
    html(
      "div",
      { class: "fields" },
      field(words.newGame.clock, clock),
      field(words.newGame.pace, pace),
      field(words.newGame.fen, fen),
    ),
    html(
      "datalist",
      { id: "clocks" },
      CLOCKS.map((value) => html("option", { value })),
    ),
    html("button", { class: "primary large" }, words.newGame.start),
  );
  return { title: words.newGame.title, element: html("div", { class: "card page" }, element) };
}
