import { button, dialog, field, form, select } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { engineFields } from "../screens/engine_form.js";
import { ask, command } from "../api.js";

/** @import {Kit, Lobby, Table} from "../types.js" */

/**
 * @param {Table} table
 * @param {number} seat
 */
async function offerOptions(table, seat) {
  /** @type {Lobby} */
  const { engines } = await ask("lobby");
  let player = structuredClone(table.terms.players[seat]);
  const fields = html("div", { class: "stack" });
  const choose = (/** @type {string | undefined} */ name) => {
    const engine = engines.find((other) => other.name === name) ?? engines[0];
    if (engine.name !== player.engine) player = { ...player, engine: engine.name, options: {} };
    fields.replaceChildren(...engineFields(engine, player).filter((part) => part !== undefined));
  };
  choose(player.engine);
  dialog(`Settings of ${player.name}`, (close) => {
    const which = field(
      "Engine",
      select(
        engines.map(({ name }) => name),
        player.engine ?? "",
        choose,
      ),
    );
    const apply = () => command("replace-engine", { seat, player }).then(close);
    return [form(apply, which, fields, html("button", { class: "primary" }, "Apply"))];
  });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
async function showLog(table, seat) {
  const log = await ask("engine-log", { game: table.id, seat });
  dialog(`What ${table.terms.players[seat].name} was told and said`, () => [
    html("p", { class: "aside" }, "It was told the lines with >, said those with <, and wrote those with ! as errors."),
    html("pre", { tabindex: 0 }, log.replace(/^\S+ (\S+)\d{3} /gm, "$1 ") || "Nothing yet."),
  ]);
}

/**
 * @param {Table} table
 * @param {Kit} kit
 */
export function enginesPanel(table, kit) {
  const rows = table.terms.players.flatMap(({ name, engine }, seat) => {
    const buttons = [
      button("Settings", () => offerOptions(table, seat), { "aria-label": `Settings of ${name}` }),
      button("Log", () => showLog(table, seat), { "aria-label": `Log of ${name}`, disabled: table.keeps_secrets }),
    ];
    return engine
      ? [html("div", { class: "row" }, kit.seatMark(seat), html("span", { class: "grow" }, name), buttons)]
      : [];
  });
  if (rows.length === 0) return [html("p", { class: "aside" }, "No engine plays in this game.")];
  return [
    ...rows,
    table.keeps_secrets && html("p", { class: "aside" }, "A log holds secrets, so it opens after the game."),
  ];
}
