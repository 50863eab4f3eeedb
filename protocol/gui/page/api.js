// Requests, and the state of the game in hand, which follows the server's.

/** @import {State, Table, Terms, Variant} from "./types.js" */

const RETRY_MS = 1500;
const BUSY_MS = 200;
const LARGEST_STEP = 1e6; // between two revisions of one server

/**
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(name, request = {}, signal = undefined) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
  const response = await fetch(`/api/${name}`, { ...options, signal }).catch(() => {
    throw new Error("the server does not answer. The game is kept: start sette gui again to go on");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  const { answer, error } = await response.json();
  if (error !== undefined) throw new Error(error);
  return answer;
}

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {State} */
let state = { revision: -1 };
/** @type {Set<(table?: Table) => void>} */
const watchers = new Set();

/** @param {State} news */
function accept(news) {
  if (news.revision <= state.revision && news.revision > state.revision - LARGEST_STEP) return;
  state = news;
  for (const watcher of [...watchers]) watcher(state.table);
}

export function tableInHand() {
  return state.table;
}

/**
 * Returns the way to stop watching.
 * @param {(table?: Table) => void} watcher
 */
export function watchTable(watcher) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/**
 * A request that changes the game.
 * @param {string} name
 * @param {object} request
 */
export async function command(name, request = {}) {
  accept(await ask(name, { game: state.table?.id, ...request }));
}

/**
 * One that puts another game on the table.
 * @param {string} name
 * @param {object} request
 */
export async function openTable(name, request) {
  await command(name, request);
  location.hash = "game";
}

/** @param {Variant} variant */
export function naming(variant) {
  return { variant: variant.name, variant_text: variant.text };
}

/**
 * @param {Variant} variant
 * @param {Terms} terms
 * @param {{fen?: string, sketch?: object}} start
 */
export function startGame(variant, terms, start = {}) {
  return openTable("new", { ...naming(variant), terms, ...start });
}

/**
 * Runs for as long as the page does. A hidden tab lets go of its connection, since a browser has few for one server.
 * @param {(fault?: unknown) => void} report
 */
export async function followServer(report) {
  let wait = new AbortController();
  document.addEventListener("visibilitychange", () => wait.abort());
  for (let lost = false; ;) {
    wait = new AbortController();
    if (document.hidden) await new Promise((resolve) => wait.signal.addEventListener("abort", resolve));
    try {
      const known = state.revision;
      accept(await ask("state", lost ? {} : { known }, wait.signal));
      lost = false;
      report();
      if (state.revision === known) await sleep(BUSY_MS); // a server with many pages answers without waiting
    } catch (fault) {
      if (wait.signal.aborted) continue;
      lost = true;
      report(fault);
      await sleep(RETRY_MS);
    }
  }
}
