import { callApi, currentGame, sendCommand } from "../api.js";
import { DEFAULT_PACE_MS } from "./new_game.js";

const BEGINNER_LEVEL = "3";

/**
 * Starts a game against Sette at a beginner's level, with a set-up chosen for the user.
 * @param {string} variant
 */
export async function quickGame(variant) {
  const sette = {
    name: `Sette level ${BEGINNER_LEVEL}`,
    engine: "Sette",
    options: { "Skill Level": BEGINNER_LEVEL },
  };
  await sendCommand("new", {
    variant,
    terms: { mode: "play", players: [{ name: "You" }, sette], pace_ms: DEFAULT_PACE_MS },
  });
  if (currentGame()?.position.phase === "setup") {
    const [{ moves }] = await callApi("analyse", { game: currentGame()?.id, ply: 0, lines: 1, milliseconds: 200 });
    await sendCommand("move", { ply: 0, token: moves[0] });
  }
  location.hash = "game";
}
