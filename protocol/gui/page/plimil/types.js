// What engine/plimil/picture.cpp sends. A colour is B, R or N, and a size s or l; ? stands for an unknown one.

/** @typedef {{square: string, size: string, zone?: string, start?: string}} Peg */
/**
 * @typedef {object} Block
 * @property {string} square
 * @property {string} colour
 * @property {string} builder
 * @property {string} counters From the top. Those that only their builder has seen are in lower case.
 */

/**
 * @typedef {object} Outcome
 * @property {string} token
 * @property {{left: string, shown: string}[]} lifts The mover's, and then the victim's.
 * @property {boolean} cut_short Whether the mover changed colour, and so made no capture or turn.
 * @property {number} chance
 */

/**
 * @typedef {object} Move A pass has only the first two keys, and only a capture the last three.
 * @property {string} token
 * @property {"jump" | "cw" | "ccw" | "capture" | "pass"} kind
 * @property {string} from
 * @property {string} to
 * @property {string} colour
 * @property {string} victim
 * @property {string} landing
 * @property {string} victim_colour
 */
/** @typedef {Move & {outcomes: Outcome[]}} Choice */
/** @typedef {Move & {outcome: Outcome}} Step */

/**
 * @typedef {object} Picture
 * @property {number} facing Blue's, in eighths of a turn clockwise from north.
 * @property {number} end_count
 * @property {number} blocks_a_side
 * @property {Record<string, number>} counts
 * @property {Record<string, number>} windows The slot that shows on each size of peg.
 * @property {Peg[]} pegs
 * @property {Block[]} blocks
 * @property {Choice[]} moves
 * @property {Step} [last]
 * @property {Record<string, number>} [supply] The counters and zone pegs of the player who is to set up.
 */

export {};
