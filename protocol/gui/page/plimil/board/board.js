// The board as a player uses it: choosing a move by pointer or keys, among those that the server lists.
import { attempt, button } from "../../ui/controls.js";
import { html, moveTo, refill } from "../../ui/dom.js";
import { drag } from "../../ui/motion.js";
import { animateStep } from "./animation.js";
import { drawCounts } from "./counts.js";
import { arrow, halo, suggestion, targets, trail } from "./highlights.js";
import { drawOdds } from "./odds.js";
import { askOutcome } from "./outcome_dialog.js";
import { Surface } from "./view.js";
import { describeSquare } from "../text.js";

/** @import {Board, Play, Position, Showing} from "../../types.js" */
/** @import {Choice, Picture} from "../types.js" */

/** @implements {Board} */
export class PlimilBoard {
  #surface = new Surface({
    press: (square, pointer) => void this.#press(square, pointer),
    hover: (square) => this.#hover(square),
  });
  #chooser = html("div", { class: "chooser", role: "group", "aria-label": "Kind of move", hidden: true });
  #play;
  /** @type {{picture: Picture, showing: Showing} | undefined} */
  #shown;
  /** @type {Choice[]} */
  #moves = [];
  /** @type {{selected?: string, hovered?: string, suggested?: string, dropped?: string}} */
  #hand = {};

  element = this.#surface.element;
  score = html("div", { class: "counts", role: "group", "aria-label": "Counts" });
  help = html("div", { class: "help" });

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.element.append(this.#chooser);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#hand.selected) return;
      this.#surface.focus(this.#hand.selected);
      this.#select(undefined);
    });
  }

  /**
   * @param {Position<Picture>} position
   * @param {Showing} showing
   */
  async show({ picture }, showing) {
    const dropped = this.#hand.dropped === picture.last?.token;
    this.#moves = [];
    this.#hand = {};
    if (showing.animate && this.#shown) {
      this.#select(undefined);
      refill(this.#surface.under);
      await animateStep(this.#surface, this.#shown.picture, picture, { ...this.#shown.showing, dropped });
    }
    this.#shown = { picture, showing };
    this.#moves = showing.active ? picture.moves : [];
    this.#surface.draw(picture, showing.seat, showing.aid);
    refill(this.score, drawCounts(picture));
    this.#select(undefined);
  }

  /** @param {string} [token] */
  suggest(token) {
    this.#hand.suggested = token?.split(":")[0];
    this.#mark();
  }

  /** @param {string | undefined} square */
  #movesFrom(square) {
    return this.#moves.filter((move) => square && move.from === square);
  }

  /** @param {string | undefined} square */
  #movesTo(square) {
    return this.#movesFrom(this.#hand.selected).filter((move) => move.to === square);
  }

  /** @param {string | undefined} square */
  #select(square) {
    this.#hand.selected = square;
    this.#chooser.hidden = true;
    const reachable = this.#movesFrom(square).map((move) => move.to);
    this.#surface.offer(square ? [square, ...reachable] : this.#moves.map((move) => move.from));
    this.#hover(undefined);
  }

  /** @param {string | undefined} square */
  #hover(square) {
    this.#hand.hovered = square;
    this.#mark();
    refill(this.help, this.#explain());
  }

  #mark() {
    const [surface, { selected, hovered, suggested }] = [this.#surface, this.#hand];
    const captures = this.#movesTo(hovered).filter((move) => move.kind === "capture");
    const hint = this.#shown?.picture.moves.find((move) => move.token === suggested);
    refill(surface.under, trail(surface, this.#shown?.picture.last), selected && halo(surface, selected, "selected"));
    refill(
      surface.over,
      hint && suggestion(surface, hint),
      captures.map((move) => arrow(surface, move.victim, move.landing, "victim")),
      targets(surface, this.#movesFrom(selected), this.#shown?.picture.pegs ?? []),
    );
  }

  #explain() {
    if (!this.#shown) return [];
    const [{ picture, showing }, { selected, hovered }] = [this.#shown, this.#hand];
    const pass = this.#moves.find((move) => move.kind === "pass");
    if (pass) return ["No block can move. ", button("Pass", () => this.#play(pass.token), { class: "primary" })];
    const aimed = this.#movesTo(hovered).filter((move) => move.kind !== "ccw");
    if (aimed.length > 0)
      return aimed
        .reverse()
        .map((move) => drawOdds(move, showing.aid, move.kind === "cw" ? "Turn, either way" : undefined));
    const peg = picture.pegs.find(({ square }) => square === (hovered ?? selected));
    const block = picture.blocks.find(({ square }) => square === peg?.square);
    if (peg) return [html("p", { class: "aside" }, describeSquare(peg, block, showing.aid), ".")];
    return this.#moves.length > 0 ? [html("p", { class: "aside" }, "Pick a block to see where it can go.")] : [];
  }

  /**
   * @param {string} square
   * @param {PointerEvent} [pointer]
   */
  async #press(square, pointer) {
    if (this.#movesTo(square).length > 0) return this.#aim(square, pointer?.pointerType === "touch");
    const wasSelected = this.#hand.selected === square;
    if (this.#movesFrom(square).length === 0) {
      this.#select(undefined);
      return this.#hover(square);
    }
    this.#select(square);
    if (pointer) await this.#carry(square, pointer, wasSelected);
    else if (wasSelected) this.#select(undefined);
    else this.#surface.focus(this.#movesFrom(square)[0].to);
  }

  /**
   * @param {string} square
   * @param {PointerEvent} pointer
   * @param {boolean} wasSelected
   */
  async #carry(square, pointer, wasSelected) {
    const surface = this.#surface;
    const drop = await drag(surface.drawing, pointer, (point) => {
      moveTo(surface.lift(square), point, "scale(1.1)");
      if (surface.squareAt(point) !== this.#hand.hovered) this.#hover(surface.squareAt(point));
    });
    if (this.#hand.selected !== square || !this.#shown) return;
    if (!drop) return wasSelected ? this.#select(undefined) : undefined;
    const moves = this.#movesTo(surface.squareAt(drop));
    if (moves.length === 1 && this.#shown.showing.asksOutcome === "never") {
      this.#hand.dropped = moves[0].token;
      await this.#make(moves[0]);
      if (this.#hand.dropped !== moves[0].token) return;
    }
    surface.draw(this.#shown.picture, this.#shown.showing.seat, this.#shown.showing.aid);
    this.#select(this.#hand.selected);
    if (moves.length > 0 && !this.#hand.dropped) this.#aim(moves[0].to, false);
  }

  /**
   * A finger cannot hover, so it is shown the odds of a gamble before it makes one.
   * @param {string} square
   * @param {boolean} byTouch
   */
  #aim(square, byTouch) {
    const [moves, aid] = [this.#movesTo(square), this.#shown?.showing.aid ?? false];
    const gamble = byTouch && aid && moves[0].outcomes.length > 1;
    if (moves.length === 1 && !gamble) return void this.#make(moves[0]);
    refill(
      this.#chooser,
      moves.map((move) => button([drawOdds(move, aid)], () => this.#make(move), { "data-key": move.token })),
    );
    this.#chooser.classList.toggle("high", this.#surface.at(square).y > 0);
    // The press that opens it must end first, or it would take the focus back, or choose from it.
    setTimeout(() => {
      this.#chooser.hidden = this.#movesTo(square).length === 0;
      this.#chooser.scrollIntoView({ block: "nearest" });
      this.#chooser.querySelector("button")?.focus({ preventScroll: true });
    });
  }

  /** @param {Choice} move */
  async #make(move) {
    if (!this.#shown) return;
    if (this.element.contains(document.activeElement)) this.#surface.focus(move.to);
    this.#select(undefined);
    const { asksOutcome } = this.#shown.showing;
    if (asksOutcome === "always" || (asksOutcome === "if in doubt" && move.outcomes.length > 1)) {
      return askOutcome(move, this.#shown.picture, this.#play);
    }
    await attempt(() => this.#play(move.token));
  }
}
