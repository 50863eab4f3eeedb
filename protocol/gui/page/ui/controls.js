// The controls that every screen shares.
import { byId, html } from "./dom.js";

/** @import {Attributes, Child} from "./dom.js" */

/** @param {unknown} error */
export function causeOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  element.textContent = text;
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), 2500 + 50 * text.length);
}

/**
 * Shows the user why `work` failed, if it does.
 * @param {() => unknown} work
 * @param {(cause: string) => void} report
 */
export async function attempt(work, report = toast) {
  try {
    await work();
  } catch (error) {
    report(causeOf(error));
  }
}

/**
 * @param {string | Child[]} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const key = attributes["aria-label"] ?? (typeof label === "string" ? label : undefined);
  return html("button", { type: "button", "data-key": key, onclick: () => attempt(action), ...attributes }, label);
}

/** A line that says whether what has been entered will do. */
export function statusLine() {
  const element = html("p", { class: "verdict", role: "status" });
  /**
   * @param {string} text
   * @param {boolean} isFault
   */
  const say = (text, isFault) => {
    element.textContent = text;
    element.classList.toggle("fault", isFault);
  };
  return { element, say };
}

let fieldsMade = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id = `field-${++fieldsMade}`;
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control);
}

/**
 * @param {(string | [value: string | number, label: string])[]} choices
 * @param {string | number} chosen
 * @param {(value: string) => unknown} [choose]
 */
export function select(choices, chosen, choose) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  const options = pairs.map(([value, label]) => html("option", { value, selected: `${value}` === `${chosen}` }, label));
  const element = html("select", {}, options);
  element.addEventListener("change", () => attempt(() => choose?.(element.value)));
  return element;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(label, checked, change) {
  const box = html("input", { type: "checkbox", checked, "data-key": label });
  box.addEventListener("change", () => change(box.checked));
  return html("label", { class: "toggle" }, box, label);
}

/**
 * A row of tools, of which one is in hand.
 * @param {string} label
 * @param {[value: string, ...content: Child[]][]} tools
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function palette(label, tools, chosen, choose) {
  const buttons = tools.map(([value, ...content]) => {
    const take = () => {
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === tool));
      choose(value);
    };
    const tool = button(content, take, { "aria-pressed": value === chosen, "data-key": `${label} ${value}` });
    return tool;
  });
  return html("div", { class: "row", role: "group", "aria-label": label }, buttons);
}

/**
 * A form that shows in itself why `submit` failed.
 * @param {() => unknown} submit
 * @param {...(Child | Child[])} children
 */
export function form(submit, ...children) {
  const fault = html("p", { class: "fault", role: "alert" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    fault.textContent = "";
    void attempt(submit, (cause) => (fault.textContent = cause));
  };
  return html("form", { class: "stack", onsubmit }, ...children, fault);
}

/**
 * @param {string} title
 * @param {(close: () => void) => Child[]} fill
 */
export function dialog(title, fill) {
  const element = html("dialog", { "aria-label": title });
  element.addEventListener("close", () => element.remove());
  const close = () => element.close();
  const cancel = button("Close", close, { class: "quiet" });
  element.append(html("div", { class: "stack" }, html("h2", {}, title), fill(close), cancel));
  document.body.append(element);
  element.showModal();
}

/**
 * @param {string} question
 * @param {string} yes
 * @param {() => unknown} action
 */
export function confirmFirst(question, yes, action) {
  dialog(question, (close) => {
    const go = () => {
      close();
      return action();
    };
    return [button(yes, go, { class: "primary" })];
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {number} share */
export function percent(share) {
  const whole = Math.round(100 * share);
  if (whole === 0 && share > 1e-9) return "<1%";
  return whole === 100 && share < 1 - 1e-9 ? ">99%" : `${whole}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
