import { button, download, field, toast } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { ask } from "../api.js";

/** @import {Position, Table} from "../types.js" */

/**
 * @param {string} label
 * @param {string} value
 */
function copyable(label, value) {
  const text = html("input", { readonly: true, value, "data-key": label });
  const copy = async () => {
    text.select();
    // A page that a phone gets over plain HTTP has only the old way.
    if (isSecureContext) await navigator.clipboard.writeText(value);
    else document.execCommand("copy");
    toast("Copied.");
  };
  return html(
    "div",
    { class: "row copyable" },
    field(label, text),
    button("Copy", copy, { "aria-label": `Copy the ${label}` }),
  );
}

/**
 * @param {Table} table
 * @param {Position} position The one on the board.
 */
export function keepPanel(table, position) {
  const save = async () => download(`${table.variant.name}-${table.id}.jsonl`, await ask("record", { game: table.id }));
  return [
    copyable("FEN", position.fen),
    copyable("Move list", table.command),
    button("Download the game", save),
    table.keeps_secrets && html("p", { class: "aside" }, "Until the game ends, these hold only what you can see."),
  ];
}
