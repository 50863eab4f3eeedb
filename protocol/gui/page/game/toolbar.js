import { button, confirmFirst, toggle } from "../ui/controls.js";
import { html, inlineIcon, svg } from "../ui/dom.js";
import { command } from "../api.js";

/** @import {Desk} from "./controller.js" */

/**
 * @param {string} label
 * @param {string} d The icon's outline.
 * @param {() => unknown} action
 */
function iconButton(label, d, action) {
  return button([inlineIcon(svg("path", { class: "stroke", d }))], action, { "aria-label": label, title: label });
}

/** @param {Desk} desk */
function steps(desk) {
  return [
    iconButton("First position", "M-0.25 -0.3V0.3M0.25 -0.3L-0.05 0L0.25 0.3", () => desk.stepTo(0)),
    iconButton("Previous move", "M0.15 -0.3L-0.15 0L0.15 0.3", () => desk.stepTo(desk.ply - 1)),
    iconButton("Next move", "M-0.15 -0.3L0.15 0L-0.15 0.3", () => desk.stepTo(desk.ply + 1)),
    iconButton("Last position", "M0.25 -0.3V0.3M-0.25 -0.3L0.05 0L-0.25 0.3", () => desk.stepTo(Infinity)),
    iconButton("See it from another seat", "M-0.18 0.35V-0.35l-0.18 0.2M0.18 -0.35V0.35l0.18 -0.2", () =>
      desk.changeSeat(),
    ),
  ];
}

/** @param {Desk} desk */
export function toolbar(desk) {
  const { table, kit } = desk;
  const playing = table.terms.mode === "play" && !table.result;
  const people = table.terms.players.filter(({ engine }) => !engine).length;
  const ownSetup =
    table.terms.mode === "board" ? table.setups.findIndex(({ seat }) => seat === table.terms.own_seat) : -1;
  const resign = () =>
    confirmFirst(`Resign${people > 1 ? ` for ${kit.seatNames[table.position.mover]}` : ""}?`, "Resign", () =>
      command("resign"),
    );
  const actions = [
    button("Hint", () => desk.analysis.hint(), { disabled: desk.position.phase !== "move" }),
    people > 0 && button("Take back", () => command("take-back"), { disabled: !table.can_take_back }),
    playing &&
      (table.terms.clock || people === 0) &&
      button("Pause", () => command("pause", { paused: true }), { disabled: table.paused }),
    playing && people > 0 && button("Resign", resign),
    ownSetup >= 0 && button("Correct my set-up", () => desk.openBuilder(ownSetup)),
    kit.createBuilder && toggle("Memory aid", desk.aid, (checked) => desk.setAid(checked)),
  ];
  return [html("div", { class: "row stepper" }, steps(desk)), html("div", { class: "row" }, actions)];
}
