// The client of the server's API (protocol/gui/session/api.cpp), and the page's copy of the current game.
import { words } from "./words/index.js";

/** @import {GameSettings, GameView, Lobby, Place, Position, ServerState, Variant} from "./types.js" */

const RETRY_MS = 1500;
const MIN_POLL_INTERVAL_MS = 200;
const MAX_REVISION_GAP = 1e6; // a revision further back than this comes from a restarted server

/** It has no server, and a worker answers instead. */
export const isStaticSite = document.documentElement.hasAttribute("data-static-site");

/** A guest's key. It stays in the address, so that a reload keeps the seat and each tab can have its own. */
export const linkKey = isStaticSite ? null : new URLSearchParams(location.search).get("link");

/**
 * @param {string} name
 * @param {string} body
 * @param {AbortSignal} [signal]
 */
async function askServer(name, body, signal) {
  const headers = { "Content-Type": "application/json", ...(linkKey === null ? {} : { "Sette-Link": linkKey }) };
  const response = await fetch(`/api/${name}`, { method: "POST", headers, body, signal }).catch(() => {
    throw new Error(linkKey ? words.site.hostIsGone : words.site.serverIsGone);
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}

const ask = isStaticSite ? (await import("./site/client.js")).askWorker : askServer;

/**
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function callApi(name, request = {}, signal = undefined) {
  const { answer, error } = await ask(name, JSON.stringify(request), signal);
  if (error !== undefined) throw new Error(error);
  return answer;
}

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {ServerState} */
let state = { revision: -1 };
/** @type {Set<(game?: GameView) => void>} */
const listeners = new Set();

/** @param {ServerState} next */
function applyState(next) {
  if (next.revision <= state.revision && next.revision > state.revision - MAX_REVISION_GAP) return;
  state = next;
  for (const listener of [...listeners]) listener(state.table);
}

export function currentGame() {
  return state.table;
}

/**
 * Calls `listener` whenever the game changes. Returns a function that unsubscribes.
 * @param {(game?: GameView) => void} listener
 */
export function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Sends a request that changes the current game, and applies the state in its answer.
 * @param {string} name
 * @param {object} request
 */
export async function sendCommand(name, request = {}) {
  const answer = await callApi(name, { game: state.table?.id, ...request });
  if (answer) applyState(answer);
  return answer;
}

/**
 * Sends a command that replaces the current game, and goes to the game screen.
 * @param {string} name
 * @param {object} request
 */
export async function openGame(name, request) {
  await sendCommand(name, request);
  await showGame();
}

/** Resolves once the game screen has taken the place of the button that led to it. */
export async function showGame() {
  if (location.hash === "#game") return;
  location.hash = "game";
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
}

/** @param {Variant} variant */
export function variantParams(variant) {
  return { variant: variant.name, variant_text: variant.text };
}

/** @param {boolean} paused */
export function setPaused(paused) {
  return sendCommand("pause", { paused });
}

/** @returns {Promise<Lobby>} */
export function fetchLobby() {
  return callApi("lobby");
}

/**
 * @param {Place} place
 * @returns {Promise<Position<any>>}
 */
export function fetchPosition(place) {
  return callApi("position", place);
}

/**
 * A Plimil variant and its position after two unknown set-ups. The current game is not affected.
 * @param {{variant: string, variant_text?: string}} variant
 */
export function fetchStart(variant) {
  return callApi("sandbox", { ...variant, moves: ["?", "?"] });
}

/**
 * The set-up or move that the engine would play.
 * @param {Place} target
 * @param {number} milliseconds
 * @returns {Promise<string>}
 */
export async function bestToken(target, milliseconds) {
  const [{ moves }] = await callApi("analyse", { ...target, lines: 1, milliseconds });
  return moves[0];
}

/**
 * @param {Variant} variant
 * @param {GameSettings} terms
 * @param {{fen?: string, sketch?: object, links?: boolean}} start
 */
export function startGame(variant, terms, start = {}) {
  return openGame("new", { ...variantParams(variant), terms, ...start });
}

/**
 * Long-polls for changes until the page closes. A hidden tab stops, since a browser allows few connections to a server.
 * @param {(error?: unknown) => void} onStatus
 */
export async function pollServer(onStatus) {
  let polling = new AbortController();
  document.addEventListener("visibilitychange", () => polling.abort());
  for (let disconnected = false; ;) {
    polling = new AbortController();
    if (document.hidden) await new Promise((resolve) => polling.signal.addEventListener("abort", resolve));
    try {
      const known = state.revision;
      applyState(await callApi("state", disconnected ? {} : { known }, polling.signal));
      disconnected = false;
      onStatus();
      if (state.revision === known) await sleep(MIN_POLL_INTERVAL_MS); // a busy server answers at once
    } catch (error) {
      if (polling.signal.aborted) continue;
      disconnected = true;
      onStatus(error);
      await sleep(RETRY_MS);
    }
  }
}
