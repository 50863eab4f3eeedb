import { sendCommand, setPaused } from "../api.js";
import { button, confirmDialog, row, toggle } from "../ui/controls.js";
import { html, inlineIcon, svg } from "../ui/dom.js";
import { countHumans } from "./players.js";

/** @import {GameController} from "./controller.js" */

/**
 * @param {string} label
 * @param {string} d The icon's outline.
 * @param {() => unknown} action
 */
function iconButton(label, d, action) {
  return button([inlineIcon(svg("path", { class: "stroke", d }))], action, { "aria-label": label, title: label });
}

/** @param {GameController} controller */
function navigationButtons(controller) {
  return [
    iconButton("First position", "M-0.25 -0.3V0.3M0.25 -0.3L-0.05 0L0.25 0.3", () => controller.jumpTo(0)),
    iconButton("Previous move", "M0.15 -0.3L-0.15 0L0.15 0.3", () => controller.jumpTo(controller.ply - 1)),
    iconButton("Next move", "M-0.15 -0.3L0.15 0L-0.15 0.3", () => controller.jumpTo(controller.ply + 1)),
    iconButton("Last position", "M0.25 -0.3V0.3M-0.25 -0.3L0.05 0L-0.25 0.3", () => controller.jumpTo(Infinity)),
    iconButton("See it from another seat", "M-0.18 0.35V-0.35l-0.18 0.2M0.18 -0.35V0.35l0.18 -0.2", () =>
      controller.rotateSeat(),
    ),
  ];
}

/** @param {GameController} controller */
export function toolbar(controller) {
  const { game, renderer } = controller;
  const playing = game.terms.mode === "play" && !game.result;
  const humans = countHumans(game.terms.players);
  const ownSetup = game.terms.mode === "board" ? game.setups.findIndex(({ seat }) => seat === game.terms.own_seat) : -1;
  const resign = () =>
    confirmDialog(`Resign${humans > 1 ? ` for ${renderer.seatNames[game.position.mover]}` : ""}?`, "Resign", () =>
      sendCommand("resign"),
    );
  const actions = [
    button("Hint", () => controller.analysis.hint(), { disabled: controller.position.phase !== "move" }),
    humans > 0 && button("Take back", () => sendCommand("take-back"), { disabled: !game.can_take_back }),
    playing && (game.terms.clock || humans === 0) && button("Pause", () => setPaused(true), { disabled: game.paused }),
    playing && humans > 0 && button("Resign", resign),
    ownSetup >= 0 && button("Correct my set-up", () => controller.openSetupBuilder(ownSetup)),
    renderer.createSetupBuilder &&
      toggle("Memory aid", controller.memoryAid, (checked) => controller.setMemoryAid(checked)),
  ];
  return [html("div", { class: "row stepper" }, navigationButtons(controller)), row(actions)];
}
