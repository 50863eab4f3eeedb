import { field, select } from "../ui/controls.js";
import { html } from "../ui/dom.js";

/** @import {Engine, Option, Player} from "../types.js" */

export const LEVEL = "Skill Level";

/**
 * @param {Option} option
 * @param {Record<string, string>} values Holds only those that differ from the engine's own.
 */
function optionField({ name, preset, least, most, choices }, values) {
  const value = values[name] ?? preset;
  const control = choices ? select(choices, value) : html("input", { type: "number", min: least, max: most, value });
  control.addEventListener("input", () => {
    if (control.value === preset || control.value === "") delete values[name];
    else values[name] = control.value;
  });
  return field(name, control);
}

/**
 * @param {Option} option
 * @param {Record<string, string>} values
 */
function levelField({ preset, least, most }, values) {
  const slider = html("input", { type: "range", min: least, max: most, value: values[LEVEL] ?? preset });
  const element = field(`Level ${slider.value}`, slider);
  slider.addEventListener("input", () => {
    values[LEVEL] = slider.value;
    element.children[0].textContent = `Level ${slider.value}`;
  });
  return element;
}

/**
 * Fields that change the player's settings in place.
 * @param {Engine} engine
 * @param {Player} player
 */
export function engineFields(engine, player) {
  const values = (player.options ??= {});
  const level = engine.options.find(({ name, choices }) => name === LEVEL && !choices);
  const seconds = html("input", {
    type: "number",
    min: 0.01,
    max: 3600,
    step: "any",
    required: true,
    value: (player.move_ms ?? 1000) / 1000,
  });
  seconds.addEventListener("input", () => (player.move_ms = Math.round(1000 * seconds.valueAsNumber)));
  const others = engine.options.filter((option) => option !== level).map((option) => optionField(option, values));
  const fields = html("div", { class: "fields" }, field("Seconds a move, with no clock", seconds), others);
  return [level && levelField(level, values), html("details", {}, html("summary", {}, "Options"), fields)];
}
