// The lines under the header, which stay until their cause is gone.
import { button } from "./controls.js";
import { byId, html } from "./dom.js";

/**
 * @param {string} cause
 * @param {string | false | undefined} text Without one, the notice is removed.
 * @param {[label: string, action: () => unknown]} [remedy]
 */
export function showNotice(cause, text, remedy) {
  document.getElementById(`notice-${cause}`)?.remove();
  if (!text) return;
  const attributes = { id: `notice-${cause}`, class: "notice", role: "alert" };
  byId("connection").after(html("p", attributes, text, " ", remedy && button(...remedy)));
}
