// Links that hold a game, a position or a puzzle after their `#`, which no host is sent. docs/web/site.md has their format.
import { button, copyable, dialog, note, reportErrors, toggle } from "./ui/controls.js";
import { html, setChildren } from "./ui/dom.js";
import { words } from "./words/index.js";

/** @typedef {{variant: string, variant_text?: string, text?: string, fen?: string, within?: number}} Shared */

const FORMAT = "1";
const MAX_BYTES = 1 << 20;

/** @param {string} hash */
export const linkTo = (hash) => new URL(`#${hash}`, location.origin + location.pathname).href;

/** @param {Shared} shared */
export async function linkHolding(shared) {
  const packed = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return linkTo(`shared/${FORMAT}${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`);
}

/** @param {string} base64url */
function unpack(base64url) {
  const bytes = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({
    transform: (chunk, next) => ((size += chunk.length) > MAX_BYTES ? next.error() : next.enqueue(chunk)),
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit));
}

/**
 * @param {string} code What follows `#shared/`.
 * @returns {Promise<Shared>}
 */
export async function readLink(code) {
  if (/^[2-9]/.test(code)) throw new Error(words.share.tooNew);
  try {
    const { variant, variant_text, text, fen, within } = await unpack(code.slice(FORMAT.length)).json();
    // The referee checks the other fields before they are shown.
    if (within !== undefined && !(Number.isInteger(within) && within > 0)) throw new RangeError();
    return { variant, variant_text, text, fen, within };
  } catch {
    throw new Error(words.share.broken);
  }
}

/**
 * @param {(withSecrets: boolean) => Promise<[label: string, link: string][]>} linksOf
 * @param {{hasSecrets?: boolean, remark?: string}} options
 */
export function shareButton(linksOf, { hasSecrets = false, remark } = {}) {
  return button(words.share.title, async () => {
    const links = html("div", { class: "stack" });
    let latest = 0;
    const draw = async (/** @type {boolean} */ withSecrets) => {
      const drawing = ++latest;
      links.replaceChildren();
      const fields = (await linksOf(withSecrets)).map(([label, link]) => copyable(label, link));
      if (drawing === latest) setChildren(links, fields);
    };
    await draw(false);
    const choice = toggle(words.share.withSecrets, false, (checked) => reportErrors(() => draw(checked)));
    dialog(words.share.title, () => [hasSecrets && choice, links, remark && note(remark)]);
  });
}
