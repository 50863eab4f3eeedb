// A set-up while it is being edited. The server decides whether it is legal.
import { COLOURS, PLAYERS } from "../text.js";

/** @import {Picture} from "../types.js" */
/** @typedef {{square: string, peg: string, counters: string[]}} BlockSetup An empty slot is "?". */

/**
 * @param {string} token
 * @returns {BlockSetup[]}
 */
export function parseSetup(token) {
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

export class SetupDraft {
  /** @type {BlockSetup[]} */
  blocks = [];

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
    this.blocks = starts.map(({ square, size, zone }) => {
      const peg = zone ? (small-- > 0 ? "s" : "l") : size;
      return {
        square,
        peg,
        counters: [0, 1, 2].map((slot) => (slot === this.picture.windows[peg] ? this.colour : "?")),
      };
    });
  }

  /** @param {BlockSetup} block */
  inZone({ square }) {
    return this.picture.pegs.some((peg) => peg.square === square && peg.zone);
  }

  /** @param {BlockSetup} block */
  visibleSlot({ peg }) {
    return this.picture.windows[peg];
  }

  /**
   * How many of a colour of counter, or a size of peg, are not yet placed.
   * @param {string} letter
   */
  left(letter) {
    const placed = this.blocks.flatMap((block) => [...block.counters, this.inZone(block) && block.peg]);
    return (this.picture.supply?.[letter] ?? 0) - placed.filter((piece) => piece === letter).length;
  }

  get emptySlots() {
    return this.blocks.flatMap(({ counters }) => counters).filter((counter) => counter === "?").length;
  }

  /**
   * Switches the peg's size. The visible counter moves to the slot that the new peg shows.
   * @param {BlockSetup} block
   */
  changePeg(block) {
    const [{ counters }, old] = [block, this.visibleSlot(block)];
    block.peg = block.peg === "s" ? "l" : "s";
    [counters[old], counters[this.visibleSlot(block)]] = [counters[this.visibleSlot(block)], counters[old]];
  }

  fillRandomly() {
    const bag = COLOURS.flatMap((colour) => Array(Math.max(this.left(colour), 0)).fill(colour));
    const draw = () => bag.splice(Math.floor(Math.random() * bag.length), 1)[0] ?? "?";
    for (const block of this.blocks) block.counters = block.counters.map((old) => (old === "?" ? draw() : old));
  }

  get token() {
    return this.blocks.map(({ square, peg, counters }) => `${square}=${peg}${counters.join("")}`).join(",");
  }

  /** The position with this set-up on the board. */
  get preview() {
    const sizeOf = (/** @type {string} */ square) => this.blocks.find((block) => block.square === square)?.peg;
    const blocks = this.blocks.map(({ square, counters }) => ({
      square,
      colour: this.colour,
      builder: this.colour,
      counters: counters.join(""),
    }));
    const pegs = this.picture.pegs.map((peg) => ({ ...peg, size: sizeOf(peg.square) ?? peg.size }));
    return { ...this.picture, pegs, blocks: [...this.picture.blocks, ...blocks] };
  }
}
