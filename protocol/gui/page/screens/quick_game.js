import { ask, command, tableInHand } from "../api.js";
import { USUAL_PACE_MS } from "./new_game.js";

const BEGINNERS_LEVEL = "3";

/**
 * A game against a gentle Sette, with no question asked.
 * @param {string} variant
 */
export async function quickGame(variant) {
  const sette = {
    name: `Sette level ${BEGINNERS_LEVEL}`,
    engine: "Sette",
    options: { "Skill Level": BEGINNERS_LEVEL },
  };
  await command("new", { variant, terms: { mode: "play", players: [{ name: "You" }, sette], pace_ms: USUAL_PACE_MS } });
  if (tableInHand()?.position.phase === "setup") {
    const [{ moves }] = await ask("analyse", { game: tableInHand()?.id, ply: 0, lines: 1, milliseconds: 200 });
    await command("move", { ply: 0, token: moves[0] });
  }
  location.hash = "game";
}
