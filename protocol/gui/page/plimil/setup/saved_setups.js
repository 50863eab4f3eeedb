import { callApi } from "../../api.js";
import { button, dialog, field, form, note, row, toast } from "../../ui/controls.js";
import { html, setChildren } from "../../ui/dom.js";
import { mirrored } from "./draft.js";

/** @typedef {{game: string, ply: number}} SetupTarget The game and ply that the set-up is for. */

/**
 * @param {SetupTarget} target
 * @param {string} token
 */
export function openSaveDialog(target, token) {
  dialog("Save this set-up", (close) => {
    const name = html("input", { required: true, maxlength: 40 });
    const save = async () => {
      await callApi("save-setup", { ...target, token, name: name.value.trim() });
      close();
      toast("Saved.");
    };
    return [form(save, field("Name", name), html("button", { class: "primary" }, "Save"))];
  });
}

/**
 * @param {number} seat
 * @param {(token: string) => Promise<void>} use Rejects if the set-up does not fit this board.
 */
export async function openLoadDialog(seat, use) {
  const names = await callApi("setup-names");
  dialog("Use a set-up again", (close) => {
    const list = html("div", { class: "stack" });
    const typed = html("input", { required: true, placeholder: "a4=sBNR,a5=lNBB,…" });
    let chosen = "";
    const submit = async () => {
      const saved = chosen
        ? await callApi("load-setup", { name: chosen })
        : { player: seat + 1, setup: typed.value.trim() };
      await use(saved.player === seat + 1 ? saved.setup : mirrored(saved.setup));
      close();
    };
    const savedRow = (/** @type {string} */ name) =>
      row(
        html("button", { class: "grow", formnovalidate: true, onclick: () => (chosen = name) }, name),
        button("Delete", () => callApi("forget-setup", { name }).then(show), { "aria-label": `Delete ${name}` }),
      );
    /** @type {(names: string[]) => void} */
    const show = (all) => setChildren(list, all.length > 0 ? all.map(savedRow) : note("None is saved yet."));
    show(names);
    const paste = () => {
      chosen = "";
      return submit();
    };
    return [form(submit, list), form(paste, field("Or paste one", typed), html("button", {}, "Use it"))];
  });
}
