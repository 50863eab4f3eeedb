// The screen of the game in hand.
import { attempt, button, toast } from "../ui/controls.js";
import { html, refill } from "../ui/dom.js";
import { kitFor } from "../renderers.js";
import { recall, remember } from "../preferences.js";
import { ask, command, watchTable } from "../api.js";
import { Analysis } from "./analysis.js";
import { enginesPanel } from "./engines_panel.js";
import { keepPanel } from "./export_panel.js";
import { MoveList } from "./move_list.js";
import { Players } from "./players.js";
import { promptFor } from "./status.js";
import { Review } from "./review.js";
import { Tabs } from "../ui/tabs.js";
import { toolbar } from "./toolbar.js";

/** @import {Position, Screen, Showing, Table} from "../types.js" */

/** Holds which position is on show and how, and keeps the board and the panels in step with that. */
export class Desk {
  element = html("div");
  aid = recall("aid", true);
  #players = new Players();
  #status = html("div", { class: "stack", role: "status" });
  #tools = html("div", { class: "stack tools" });
  #engines = html("div", { class: "stack" });
  #keep = html("div", { class: "stack" });
  /** @type {number | undefined} The ply that the user has stepped back to. */
  #earlier;
  #seat = 0;
  #seatsMoved = 0;
  #onShow = "";
  #building = false;
  #drawing = Promise.resolve();
  #drawsAsked = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.position = table.position;
    this.kit = kitFor(table.variant);
    this.board = this.kit.createBoard((token) => this.play(token));
    this.analysis = new Analysis(this);
    this.review = new Review(this);
    this.moves = new MoveList(this);
    const panels = { Moves: this.moves.element, Analysis: this.analysis.element, Review: this.review.element };
    this.tabs = new Tabs({ ...panels, Engines: this.#engines, Keep: this.#keep });
    this.layout = html(
      "div",
      { class: "table" },
      html("h1", { class: "unseen" }, `A game of ${table.variant.name}`),
      html("section", { class: "card score" }, this.#players.element, this.board.score),
      this.board.element,
      html("section", { class: "card stack now" }, this.#status, this.analysis.advice, this.board.help),
      this.#tools,
      this.tabs.element,
    );
    if (table.result) this.tabs.open("Review");
    this.update(table);
  }

  get ply() {
    return this.#earlier ?? this.table.position.ply;
  }

  /** @param {Table} table */
  update(table) {
    if (table.result && !this.table.result) this.tabs.open("Review");
    if (table.position.ply <= this.ply || table.terms.mode === "board") this.#earlier = undefined;
    if (table.command !== this.table.command) this.analysis.stop();
    this.table = table;
    this.#seat = table.viewer ?? this.#seat;
    this.#players.update(table, this.kit);
    this.#redraw();
  }

  leave() {
    ++this.#drawsAsked;
    for (const part of [this.#players, this.analysis, this.review]) part.stop();
  }

  /** @param {string} token */
  async play(token) {
    if (this.#earlier === undefined || this.table.terms.mode !== "board")
      return command("move", { ply: this.ply, token });
    const before = this.table.position.ply;
    await command("correct", { ply: this.ply, token });
    if (this.table.position.ply < before) toast("Corrected. The later moves that no longer fit have been taken back.");
  }

  /** @param {number} ply */
  stepTo(ply) {
    const wanted = Math.max(ply, this.table.setups.length);
    this.#earlier = wanted < this.table.position.ply ? wanted : undefined;
    this.#redraw();
  }

  changeSeat() {
    ++this.#seatsMoved;
    this.#redraw();
  }

  /** @param {boolean} aid */
  setAid(aid) {
    remember("aid", (this.aid = aid));
    this.#redraw();
  }

  /** @param {number} ply At which a set-up is due. */
  async openBuilder(ply) {
    const close = () => {
      this.#building = false;
      this.#redraw();
    };
    this.#building = true;
    this.analysis.stop();
    this.#onShow = "";
    refill(this.element, await this.kit.createBuilder?.(this.table, ply, close));
  }

  drawPanels() {
    this.review.update();
    this.moves.update(this.review.verdicts);
  }

  // One drawing at a time, since each may take an animation. Those that are overtaken meanwhile are skipped.
  #redraw() {
    const asked = ++this.#drawsAsked;
    this.#drawing = this.#drawing.then(() => (asked === this.#drawsAsked ? attempt(() => this.#draw()) : undefined));
  }

  async #draw() {
    const { table, ply } = this;
    if (table.position.phase === "setup" && table.awaits_entry)
      return this.#building ? undefined : this.openBuilder(table.position.ply);
    if (this.#building && table.terms.mode === "board") return;
    this.#building = false;
    const position = ply === table.position.ply ? table.position : await ask("position", { game: table.id, ply });
    const hadFocus = this.element.contains(document.activeElement);
    if (!this.layout.parentNode) refill(this.element, this.layout);
    await this.#showOnBoard(table, position);
    refill(
      this.#status,
      this.#narration(table, position),
      ply < table.position.ply ? this.#lookingBack(table) : promptFor(table, this.kit),
    );
    refill(this.#tools, toolbar(this));
    refill(this.#engines, enginesPanel(table, this.kit));
    refill(this.#keep, keepPanel(table, position));
    this.drawPanels();
    if (hadFocus && document.activeElement === document.body)
      this.#status.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {Table} table
   * @param {Position} position
   */
  async #showOnBoard(table, position) {
    const { mode } = table.terms;
    /** @type {Showing} */
    const showing = {
      seat: (this.#seat + this.#seatsMoved) % table.variant.seats,
      active: position.ply === table.position.ply ? table.awaits_entry : mode === "board",
      aid: this.aid,
      animate: false,
      asksOutcome: mode === "play" ? "never" : mode === "board" ? "always" : "if in doubt",
    };
    const wanted = JSON.stringify([position.ply, position.fen, showing, table.setups]);
    if (wanted === this.#onShow) return;
    showing.animate =
      this.#onShow !== "" && position.ply === this.position.ply + 1 && position.ply > table.setups.length;
    [this.#onShow, this.position] = [wanted, position];
    this.analysis.stop();
    const asked = this.#drawsAsked;
    await this.board.show(position, showing);
    if (asked === this.#drawsAsked || this.element.isConnected) this.analysis.follow(position);
  }

  /**
   * @param {Table} table
   * @param {Position} position
   */
  #narration(table, position) {
    const turn = table.moves[position.ply - table.setups.length - 1];
    const warning =
      table.store_fault && html("p", { class: "fault" }, `The game is not being kept: ${table.store_fault}`);
    return [warning, turn && html("p", { class: "narration" }, this.kit.narrate(position, turn))];
  }

  /** @param {Table} table */
  #lookingBack(table) {
    const offer =
      table.terms.mode === "board" && html("p", {}, "A move that you enter here corrects the one that followed.");
    return [
      offer,
      html(
        "div",
        { class: "row" },
        button("Back to the last position", () => this.stepTo(Infinity)),
      ),
    ];
  }
}

/**
 * @param {Table} table
 * @returns {Screen}
 */
export function tableScreen(table) {
  const desk = new Desk(table);
  const unwatch = watchTable((news) => news?.id === table.id && desk.update(news));
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const typing = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (step && !typing && !event.defaultPrevented && !event.altKey) desk.stepTo(desk.ply + step);
  };
  addEventListener("keydown", onKey);
  const leave = () => {
    unwatch();
    removeEventListener("keydown", onKey);
    desk.leave();
  };
  return { title: table.terms.players.map(({ name }) => name).join(" – "), element: desk.element, leave };
}
