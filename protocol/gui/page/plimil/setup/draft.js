// A set-up in the making. Whether it is legal is for the server to say.
import { COLOURS, PLAYERS } from "../text.js";

/** @import {Picture} from "../types.js" */
/** @typedef {{square: string, peg: string, counters: string[]}} Filling An empty slot is "?". */

/**
 * @param {string} token
 * @returns {Filling[]}
 */
export function readSetup(token) {
  return token.split(",").map((part) => ({ square: part.slice(0, 2), peg: part[3], counters: [...part.slice(4)] }));
}

/**
 * The same set-up from the other side of the board.
 * @param {string} token
 */
export function mirrored(token) {
  const swap = (/** @type {string} */ letters) => (/** @type {string} */ letter) =>
    letters[letters.length - 1 - letters.indexOf(letter)];
  return token.replace(/[a-h]/g, swap("abcdefgh")).replace(/\d/g, swap("12345678")).replace(/[BR]/g, swap("BR"));
}

export class Draft {
  /** @type {Filling[]} */
  fillings = [];

  /**
   * @param {Picture} picture
   * @param {number} seat
   */
  constructor(picture, seat) {
    this.picture = picture;
    this.colour = PLAYERS[seat];
    this.clear();
  }

  clear() {
    let small = this.picture.supply?.s ?? 0;
    const starts = this.picture.pegs.filter((peg) => peg.start === this.colour);
    this.fillings = starts.map(({ square, size, zone }) => {
      const peg = zone ? (small-- > 0 ? "s" : "l") : size;
      return {
        square,
        peg,
        counters: [0, 1, 2].map((slot) => (slot === this.picture.windows[peg] ? this.colour : "?")),
      };
    });
  }

  /** @param {Filling} filling */
  inZone({ square }) {
    return this.picture.pegs.some((peg) => peg.square === square && peg.zone);
  }

  /** @param {Filling} filling */
  windowOf({ peg }) {
    return this.picture.windows[peg];
  }

  /**
   * How many of a colour of counter, or a size of peg, are not yet placed.
   * @param {string} letter
   */
  left(letter) {
    const placed = this.fillings.flatMap((filling) => [...filling.counters, this.inZone(filling) && filling.peg]);
    return (this.picture.supply?.[letter] ?? 0) - placed.filter((piece) => piece === letter).length;
  }

  get emptySlots() {
    return this.fillings.flatMap(({ counters }) => counters).filter((counter) => counter === "?").length;
  }

  /**
   * The counter that showed moves to the new window.
   * @param {Filling} filling
   */
  changePeg(filling) {
    const [{ counters }, old] = [filling, this.windowOf(filling)];
    filling.peg = filling.peg === "s" ? "l" : "s";
    [counters[old], counters[this.windowOf(filling)]] = [counters[this.windowOf(filling)], counters[old]];
  }

  fillTheRest() {
    const bag = COLOURS.flatMap((colour) => Array(Math.max(this.left(colour), 0)).fill(colour));
    const draw = () => bag.splice(Math.floor(Math.random() * bag.length), 1)[0] ?? "?";
    for (const filling of this.fillings) filling.counters = filling.counters.map((old) => (old === "?" ? draw() : old));
  }

  get token() {
    return this.fillings.map(({ square, peg, counters }) => `${square}=${peg}${counters.join("")}`).join(",");
  }

  /** The board as it would stand. */
  get preview() {
    const sizeOf = (/** @type {string} */ square) => this.fillings.find((filling) => filling.square === square)?.peg;
    const blocks = this.fillings.map(({ square, counters }) => ({
      square,
      colour: this.colour,
      builder: this.colour,
      counters: counters.join(""),
    }));
    const pegs = this.picture.pegs.map((peg) => ({ ...peg, size: sizeOf(peg.square) ?? peg.size }));
    return { ...this.picture, pegs, blocks: [...this.picture.blocks, ...blocks] };
  }
}
