// The home screen's buttons that save all games and set-ups to a file, and read one.
import { callApi } from "../api.js";
import { textOf } from "../screens/game_files.js";
import { button, download, errorLine, field, note, toast } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { words } from "../words/index.js";

/** @param {() => Promise<void>} onImport */
export function backupSection(onImport) {
  const say = words.browser;
  const name = () => `sette-backup-${new Date().toISOString().slice(0, 10)}.json`;
  const picker = html("input", { type: "file" });
  const error = errorLine();
  const importFile = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const text = await textOf(file);
    picker.value = "";
    const { games, setups } = await callApi("import", { text });
    await onImport();
    toast(say.imported(games, setups));
  };
  picker.addEventListener("change", () => error.run(importFile));
  return html(
    "section",
    { class: "card stack" },
    html("h2", {}, say.backup),
    note(say.keptHere),
    button(say.export, async () => download(name(), await callApi("export"))),
    field(say.import, picker),
    error.element,
    note(say.needsProgram),
  );
}
