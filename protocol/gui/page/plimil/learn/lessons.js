// Each lesson is a position with Blue to move, the moves that solve it, and the colours that they reveal.

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string[]} text
 * @property {string} task
 * @property {string} takeaway Shown once the task is solved.
 * @property {string} blocks The squares of Blue, Red and Neutral, with a slash between them.
 * @property {string[]} solutions The accepted moves. The first is the hint.
 * @property {string} shows The colours that the lifted blocks are to show.
 * @property {boolean} [wholeGame] Whether all the blocks are there, and so the counts matter.
 */

/** The usual board with every peg in view. */
const BOARD = "...LS.../.SLSLSL./.LSLSLS./LSLSLSLS/SLSLSLSL/.SLSLSL./.LSLSLS./...SL...";

export const LESSON_VARIANTS = `
[whole]
game = plimil
board = ${BOARD}
blue = a4 a5 b2 b3 b4 c2 c3 c4 d1 d2 d3 e1
red = d8 e6 e7 e8 f5 f6 f7 g5 g6 g7 h4 h5
facing = ne
large_pegs = 0
own = 18
opposing = 6
neutral = 12
small_shows = top
large_shows = middle
end_count = 7
ply_limit = 400

[few:whole]
blue = b2 b3 c2 c3
red = f6 f7 g6 g7
own = 6
opposing = 3
neutral = 3
end_count = 2
`;

/** @type {Lesson[]} */
export const LESSONS = [
  {
    title: "Jump",
    text: [
      "You are Blue, and you move up the board: straight ahead, or ahead to the left or right.",
      "A jump takes a block two pegs in a line. Both pegs must be free.",
    ],
    task: "Pick the block on c3, and jump with it.",
    takeaway: "That is how blocks get about. None ever jumps backwards.",
    blocks: "c3 b2 b3 c2 / g7 g6 f7 h5 /",
    solutions: ["c3e5", "c3c5", "c3e3"],
    shows: "B",
  },
  {
    title: "Capture",
    text: [
      "Every block holds three hidden counters. One of them shows, and is the block's colour.",
      "To capture, step one peg ahead to stand beside a Red block, with a free peg on your other side. " +
        "The Red block is carried over yours, and turned upside down.",
    ],
    task: "Step from d3 to e4, beside the Red block on d5.",
    takeaway: "It now shows a Blue counter, so it is yours. It might as well have turned Neutral, or stayed Red.",
    blocks: "d3 b2 b3 c2 / d5 g7 g6 f7 /",
    solutions: ["d3e4x"],
    shows: "BB",
  },
  {
    title: "Pegs",
    text: [
      "On a small peg a block shows its top counter, and on a large peg its middle one. " +
        "A dark ring around a block means that its peg is large.",
      "So a block can change colour just by moving to a peg of the other size. " +
        "And turning it over does not change its middle.",
    ],
    task: "Capture c5, by stepping from d3 to the large peg on d4.",
    takeaway: "A block that changes colour stops there, and the turn is over. It pays to remember your counters.",
    blocks: "d3 b2 b3 c2 / c5 g7 g6 f7 /",
    solutions: ["d3d4x"],
    shows: "N",
  },
  {
    title: "Turn",
    text: [
      "While a Neutral block is on the board, you may step one peg ahead and turn the whole board a quarter.",
      "You stay in your seat, so every block has a new way ahead.",
    ],
    task: "Step from f6 to g7, and turn the board either way.",
    takeaway: "A block at the far end had no move left. Now it is in play again.",
    blocks: "f6 b2 b3 c2 / d8 e8 h4 / d5",
    solutions: ["f6g7cw", "f6g7ccw"],
    shows: "B",
  },
  {
    title: "Neutral capture",
    text: [
      "Either player may capture with a Neutral block. It steps one peg back, to the left or right.",
      "The victim must then be straight ahead of it or straight behind, with a free peg opposite.",
    ],
    task: "Step with the Neutral block from e5 to e4, below the Red block on f5.",
    takeaway: "Neutral blocks make no other move, and cannot be captured.",
    blocks: "b2 b3 c2 / f5 g7 g6 f7 / e5",
    solutions: ["e5e4x"],
    shows: "NB",
  },
  {
    title: "The rule of 7",
    text: [
      "The game ends as soon as exactly 7 blocks show Blue, or Red, or Neutral. The player with more blocks wins.",
      "Red is down to 8.",
    ],
    task: "Capture the Red block on d5, and win.",
    takeaway: "Red shows 7, and you have more. When you are behind, keep every count away from 7.",
    blocks: "a4 a5 b2 b3 c2 d3 d1 d2 e1 f2 g2 g3 / d5 d8 e8 f7 g7 g6 h5 e7 / b7 c7 h4 g4",
    solutions: ["d3e4x"],
    shows: "BB",
    wholeGame: true,
  },
];
