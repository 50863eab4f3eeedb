// What the server sends (protocol/gui/view.cpp and api.cpp), and what the table needs of each game.

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {Record<string, string>} definition
 * @property {string} text The variant in full, as a variant file.
 * @property {number} seats
 */

/** @typedef {{name: string, preset: string, least?: number, most?: number, choices?: string[]}} Option */
/** @typedef {{name: string, options: Option[]}} Engine */
/**
 * @typedef {object} Title
 * @property {string} id
 * @property {string[]} [players]
 * @property {string} [variant]
 * @property {number} [moves]
 * @property {boolean} [over]
 * @property {number} [winner]
 * @property {string} [fault] Why the game cannot be read.
 */
/** @typedef {{variants: Variant[], engines: Engine[]}} Lobby */

/** @typedef {{name: string, engine?: string, options?: Record<string, string>, move_ms?: number}} Player */
/**
 * @typedef {object} Terms
 * @property {"play" | "board" | "study"} mode
 * @property {Player[]} players
 * @property {number} [own_seat]
 * @property {{base_ms: number, increment_ms: number}} [clock]
 * @property {number} [pace_ms]
 * @property {number[]} [series]
 */

/**
 * @template [Picture=unknown]
 * @typedef {object} Position
 * @property {number} ply The tokens played, set-ups and rolls included.
 * @property {"setup" | "roll" | "move" | "over"} phase
 * @property {number} mover
 * @property {string} fen
 * @property {Picture} picture
 */

/** @typedef {{seat: number, token: string}} Turn */
/**
 * @typedef {object} Table
 * @property {string} id
 * @property {Variant} variant
 * @property {Terms} terms
 * @property {Turn[]} setups
 * @property {Turn[]} moves
 * @property {string} command The game as the protocol's `position`.
 * @property {Position} position
 * @property {{left_ms: number, running: boolean}[]} clocks
 * @property {boolean} paused
 * @property {boolean} keeps_secrets
 * @property {boolean} awaits_hand_over
 * @property {boolean} awaits_entry
 * @property {boolean} can_take_back
 * @property {boolean} has_next
 * @property {number} [viewer]
 * @property {string} [trouble]
 * @property {string} [store_fault]
 * @property {{ending: string, leaders: number[], at_fault?: number}} [result]
 */
/** @typedef {{revision: number, table?: Table}} State */

/** @typedef {{chance: number, depth: number, moves: string[]}} Line */
/** @typedef {{seat: number, chance?: number, cost?: number, luck?: number, best?: string}} Verdict */

/**
 * @typedef {object} Showing
 * @property {number} seat Who sits at the bottom.
 * @property {boolean} active Whether a move may be made.
 * @property {boolean} aid
 * @property {boolean} animate Whether the position follows the one on show by one move.
 * @property {"never" | "if in doubt" | "always"} asksOutcome
 */

/**
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {HTMLElement} score What decides the game, to be kept in view.
 * @property {HTMLElement} help What goes with the move in hand.
 * @property {(position: Position<any>, showing: Showing) => Promise<void>} show
 * @property {(token?: string) => void} suggest
 */

/** @typedef {(token: string) => Promise<unknown>} Play Is rejected with the cause if the token is refused. */

/**
 * @typedef {object} Kit
 * @property {(play: Play) => Board} createBoard
 * @property {string[]} seatNames
 * @property {(seat: number) => Element} seatMark
 * @property {(token: string) => string} moveText
 * @property {(position: Position<any>, turn: Turn) => string} narrate The move that led there.
 * @property {(position: Position<any>, ending: string) => string | undefined} explainEnding
 * @property {(token: string) => Element} [drawSetup]
 * @property {(table: Table, ply: number, close: () => void) => Promise<HTMLElement>} [createBuilder]
 */

/** @typedef {{element: HTMLElement, title: string, leave?: () => void}} Screen */

export {};
