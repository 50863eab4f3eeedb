// Jungle's board. A move is a piece and then its target, or one of the buttons beside the board.
import { attempt, button, field, form, select } from "../ui/controls.js";
import { html, moveTo, refill, svg } from "../ui/dom.js";
import { animate, between, drag } from "../ui/motion.js";
import { Circuit, drawScore } from "./layout.js";
import { drawMonkey, drawTiger } from "./pieces.js";
import { actText, NAMES } from "./text.js";

/** @import {Point} from "../ui/motion.js" */
/** @import {Board, Play, Position, Showing} from "../types.js" */
/** @import {Act, Picture} from "./types.js" */

/** @param {Act} act */
function pieceOf({ kind, seat, from }) {
  return kind === "tiger" ? "tiger" : `${seat} ${from ?? "home"}`;
}

/**
 * @param {Circuit} circuit
 * @param {Act} act
 */
function targetOf(circuit, act) {
  return act.to === undefined ? circuit.house(act.seat) : circuit.at(act.to);
}

/** @param {Play} play */
function rollEntry(play) {
  const dice = ["Red die", "First", "Second", "Third"].map((label, i) => ({
    label,
    face: select([..."123456".slice(0, i ? 6 : 3)], 1),
  }));
  const enter = () => play(`roll:${dice.map(({ face }) => face.value).join("")}`);
  const fields = dice.map(({ label, face }) => field(label, face));
  return form(
    enter,
    html("div", { class: "fields narrow" }, fields),
    html("button", { class: "primary" }, "Enter the roll"),
  );
}

/** @implements {Board} */
export class JungleBoard {
  #drawing = svg("svg", { viewBox: "-5.1 -5.1 10.2 10.2", role: "img" });
  #marks = svg("g");
  #play;
  /** @type {Circuit | undefined} */
  #circuit;
  /** @type {Map<string, {node: Element, point: Point}>} */
  #pieces = new Map();
  /** @type {Act[]} */
  #acts = [];

  element = html("div", { class: "board jungle" }, this.#drawing);
  score = html("div", { class: "tribes", role: "group", "aria-label": "Coconuts and crocodiles" });
  help = html("div", { class: "help acts" });

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /**
   * @param {Position<Picture>} position
   * @param {Showing} showing
   */
  async show({ picture, phase }, showing) {
    const hadFocus = this.help.contains(document.activeElement);
    this.#acts = [];
    refill(this.#marks);
    for (const old of this.help.querySelectorAll("button")) old.disabled = true;
    if (showing.animate && picture.last) await this.#animate(picture.last);
    this.#circuit = new Circuit(picture, showing.seat);
    this.#acts = showing.active ? picture.moves : [];
    this.#draw(this.#circuit);
    refill(this.score, drawScore(picture));
    refill(
      this.help,
      showing.active && phase === "roll" ? rollEntry(this.#play) : this.#acts.map((act) => this.#actButton(act)),
    );
    if (hadFocus || document.activeElement === document.body)
      this.help.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {string} [token] */
  suggest(token) {
    for (const other of this.help.children) other.classList.toggle("primary", other.getAttribute("data-key") === token);
  }

  /** @param {Act} act */
  #actButton(act) {
    const point = () => this.#mark([act]);
    return button(actText(act), () => this.#play(act.token), {
      "data-key": act.token,
      onpointerenter: point,
      onkeyup: point,
    });
  }

  /** @param {Circuit} circuit */
  #draw(circuit) {
    const { seats, tiger, dice, uses } = circuit.picture;
    this.#pieces.clear();
    const monkeys = seats.flatMap((tribe, seat) => [
      ...tribe.monkeys.map((square) =>
        this.#piece(`${seat} ${square}`, drawMonkey(seat), circuit.at(square), circuit.size),
      ),
      ...Array.from({ length: tribe.at_home + tribe.resting }, (_, place) =>
        this.#piece(
          `${seat} ${place < tribe.at_home ? "home" : "resting"}`,
          drawMonkey(seat),
          circuit.bed(seat, place),
          0.72,
        ),
      ),
    ]);
    const cat = this.#piece("tiger", drawTiger(), tiger === undefined ? circuit.lair : circuit.at(tiger), circuit.size);
    refill(this.#drawing, circuit.drawGround(), monkeys, cat, this.#marks);
    const places = seats.map(
      (tribe, seat) => `${NAMES[seat]}'s monkeys: ${[...tribe.monkeys, `${tribe.at_home} at home`].join(", ")}`,
    );
    const roll = uses > 0 ? `Dice: use ${uses} of ${dice.join(", ")}` : "No dice";
    this.#drawing.setAttribute("aria-label", [...places, `Tiger: ${tiger ?? "off the board"}`, roll].join(". "));
  }

  /**
   * @param {string} name
   * @param {Element} figure
   * @param {Point} point
   * @param {number} size
   */
  #piece(name, figure, point, size) {
    const acts = this.#acts.filter((act) => act.die && pieceOf(act) === name);
    const style = acts.length > 0 ? "piece offered" : `piece ${name.endsWith("resting") ? "faint" : ""}`;
    const node = svg("g", { class: style, "data-piece": name }, svg("g", { transform: `scale(${size})` }, figure));
    node.addEventListener("pointerdown", (event) => void this.#carry(acts, node, point, event));
    this.#pieces.set(name, { node, point });
    return moveTo(node, point);
  }

  /**
   * @param {Act[]} acts
   * @param {Element} node
   * @param {Point} origin
   * @param {PointerEvent} pointer
   */
  async #carry(acts, node, origin, pointer) {
    const circuit = this.#circuit;
    this.#mark(acts);
    if (acts.length === 0 || !circuit || pointer.button !== 0) return;
    const drop = await drag(this.#drawing, pointer, (point) => moveTo(node, point));
    moveTo(node, origin);
    const near = (/** @type {Point} */ { x, y }) => drop && Math.hypot(x - drop.x, y - drop.y) < 0.6 * circuit.size;
    const act = acts.find((other) => near(targetOf(circuit, other)));
    if (act) await attempt(() => this.#play(act.token));
  }

  /** @param {Act[]} acts */
  #mark(acts) {
    const circuit = this.#circuit;
    if (!circuit) return;
    const target = (/** @type {Act} */ act) => {
      const attributes = {
        class: "target",
        "data-move": act.token,
        onclick: () => attempt(() => this.#play(act.token)),
      };
      const sign = svg("g", attributes, svg("circle", { r: 0.56 }), svg("text", { y: 0.18 }, act.token.slice(-2)));
      return moveTo(sign, targetOf(circuit, act), `scale(${circuit.size})`);
    };
    refill(this.#marks, acts.filter((act) => act.die).map(target));
  }

  /** @param {Act} act */
  async #animate(act) {
    const [circuit, piece] = [this.#circuit, this.#pieces.get(pieceOf(act))];
    if (!circuit || !piece || !act.die) return;
    const start = act.from ?? circuit.picture.seats[act.seat].house;
    const pips = { monkey: act.die, tiger: -act.die, penalty: 0, rattle: 0, wait: 0 }[act.kind];
    const slide = (/** @type {Element} */ node, /** @type {Point} */ from, /** @type {Point} */ to) =>
      animate(180, (share) => moveTo(node, between(from, to, share)));
    this.#drawing.append(piece.node);
    if (act.from === undefined) await slide(piece.node, piece.point, circuit.at(start));
    await animate(60 * Math.abs(pips), (share) => moveTo(piece.node, circuit.at(start + pips * share)));
    if (act.to === undefined || pips === 0) await slide(piece.node, circuit.at(start + pips), targetOf(circuit, act));
    if (act.chased === undefined || act.to === undefined) return;
    const fleeing = act.kind === "tiger" ? this.#pieces.get(`${act.chased} ${act.to}`) : piece;
    if (fleeing) await slide(fleeing.node, circuit.at(act.to), circuit.house(act.chased));
  }
}
