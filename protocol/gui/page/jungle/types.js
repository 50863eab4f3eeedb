// What engine/jungle/picture.cpp sends.

/**
 * @typedef {object} Tribe
 * @property {number} house The square under it.
 * @property {number[]} monkeys The squares of those on the circuit.
 * @property {number} at_home
 * @property {number} resting
 * @property {number} coconuts
 * @property {number} crocodiles
 */

/**
 * @typedef {object} Act
 * @property {string} token
 * @property {"monkey" | "penalty" | "tiger" | "rattle" | "wait"} kind
 * @property {number} seat
 * @property {number} [die]
 * @property {number} [from] None for a monkey at home, or the tiger off the board.
 * @property {number} [to] None for a monkey that ends at home.
 * @property {boolean} [coconut]
 * @property {number} [chased] The seat whose monkey meets the tiger.
 */

/**
 * @typedef {object} Picture
 * @property {number} squares
 * @property {number} goal The coconuts that win.
 * @property {number} pond
 * @property {Tribe[]} seats
 * @property {number} [tiger]
 * @property {number} uses How many of the dice are still to be used.
 * @property {number[]} dice
 * @property {Act[]} moves
 * @property {Act} [last]
 */

export {};
