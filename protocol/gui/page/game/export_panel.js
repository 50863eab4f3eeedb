// The Keep tab: copy the position or the moves, download the game, or share a link.
import { callApi, isStaticSite, variantParams } from "../api.js";
import { rendererFor } from "../renderers.js";
import { linkHolding, shareButton } from "../sharing.js";
import { button, copyable, download, note, toast } from "../ui/controls.js";
import { words } from "../words/index.js";

/** @import {GameView, Place, Position} from "../types.js" */

/**
 * @param {GameView} game
 * @param {Position} position
 * @param {Place} place
 */
function shareGameButton(game, position, place) {
  /** @type {Parameters<typeof shareButton>[0]} */
  const linksOf = async (withSecrets) => {
    const { pgn, fen } = withSecrets
      ? { pgn: await callApi("pgn", { game: game.id }), fen: position.fen }
      : await callApi("without-secrets", place);
    return [
      [words.share.game, await linkHolding({ variant: "plimil", text: pgn })], // the PGN names its own variant
      [words.share.position, await linkHolding({ ...variantParams(game.variant), text: fen })],
    ];
  };
  return shareButton(linksOf, { hasSecrets: rendererFor(game.variant).hasSecrets });
}

/**
 * @param {GameView} game
 * @param {Position} position The position on the board.
 * @param {Place} place
 */
export function exportPanel(game, position, place) {
  const name = `${game.variant.name}-${game.id}`;
  const textOf = (/** @type {string} */ form) => callApi(form, { game: game.id });
  const copyPgn = async () => {
    await navigator.clipboard.writeText(await textOf("pgn"));
    toast(words.common.copied);
  };
  return [
    copyable("FEN", position.fen),
    copyable(words.keep.moveList, game.command),
    button(words.keep.download, async () => download(`${name}.jsonl`, await textOf("record"))),
    button(words.keep.downloadPgn, async () => download(`${name}.pgn`, await textOf("pgn"))),
    isSecureContext && button(words.keep.copyPgn, copyPgn),
    isStaticSite && shareGameButton(game, position, place),
    game.keeps_secrets && note(words.keep.onlyVisible),
  ];
}
