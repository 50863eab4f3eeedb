// Reads a file, and splits match records or PGN into their games. The server reads only the one that is chosen.
import { matchup } from "../ui/format.js";
import { words } from "../words/index.js";

const MAX_FILE_BYTES = 256 << 20;
// A comment or an escaped line, a tag with its name and value, or any other word.
const PGN_TOKEN = /(\{[^}]*\}?|;.*|^%.*)|\[\s*([^\s"[\]]+)\s*"((?:[^"\\]|\\.)*)"\s*\]|[^\s{;[()]+|\S/gm;
const PGN_RESULT = /^(\*|(1\/[234]|[01½])(-(1\/[234]|[01½]))+)$/;

/** @param {File} file */
export async function textOf(file) {
  if (file.size > MAX_FILE_BYTES) throw new Error(words.open.tooLarge);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {string} line
 * @param {number} index
 */
function titleOfRecord(line, index) {
  try {
    const { game, players, result, ending } = JSON.parse(line);
    const winner = players[Number(/^p(\d)win$/.exec(result)?.[1]) - 1];
    const outcome = winner ? words.home.wonBy(winner) : result === "draw" ? words.home.drawn : ending;
    return words.open.game(game, `${matchup(players)}, ${outcome}`);
  } catch {
    return words.open.unreadable(index + 1);
  }
}

/**
 * @param {Map<string, string>} tags By their names in lower case.
 * @param {number} index
 */
function titleOfPgn(tags, index) {
  const seats = ["white", "blue", "black", "red", "player1", "player2", "player3", "player4"];
  const players = seats.flatMap((name) => tags.get(name) ?? []);
  const about = [players.length > 1 && matchup(players), tags.get("result")].filter(Boolean).join(", ");
  return words.open.game(tags.get("gamenumber") ?? index + 1, about);
}

/**
 * A game ends with its result, or where the next one's tags begin.
 * @param {string} text
 */
function gamesInPgn(text) {
  /** @type {{text: string, title: string}[]} */
  const games = [];
  let game = { start: 0, tags: new Map(), hasMoves: false };
  const endAt = (/** @type {number} */ end) => {
    games.push({ text: text.slice(game.start, end).trim(), title: titleOfPgn(game.tags, games.length) });
    game = { start: end, tags: new Map(), hasMoves: false };
  };
  let depth = 0;
  for (const { 0: token, 1: comment, 2: name, 3: value, index } of text.matchAll(PGN_TOKEN)) {
    if (name) {
      if (game.hasMoves) endAt(index);
      game.tags.set(name.toLowerCase(), value.replace(/\\(["\\])/g, "$1"));
      depth = 0;
    } else if (!comment) {
      game.hasMoves = true;
      depth += Number(token === "(") - Number(token === ")");
      if (depth === 0 && PGN_RESULT.test(token)) endAt(index + token.length);
    }
  }
  if (game.hasMoves || game.tags.size > 0) endAt(text.length);
  return games;
}

/**
 * Fewer than two mean that the whole text is to be opened.
 * @param {string} text
 */
export function gamesIn(text) {
  if (!/^\s*\{\s*"/.test(text)) return gamesInPgn(text);
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (!lines[1]?.trim().startsWith("{")) return [];
  return lines.map((line, index) => ({ text: line, title: titleOfRecord(line, index) }));
}
