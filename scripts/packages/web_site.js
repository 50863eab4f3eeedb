// node web_site.js FOLDER: finishes the static site there, which has the page and the WebAssembly modules.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";
const LOADING = '<p class="page note">Loading… This page needs a web server, and does not start from a file.</p>';

process.chdir(process.argv[2]);
const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

async function writeHandshake() {
  const { deliver, startModule } = await import(pathToFileURL("engine/module.js").href);
  /** @type {string[]} */
  const lines = [];
  await new Promise((onExit) => {
    const started = startModule(false, { onLine: (/** @type {string} */ line) => lines.push(line), onExit });
    started.then((/** @type {unknown} */ module) => deliver(module, "uci\nquit"));
  });
  writeFileSync("site/handshake.js", `export const HANDSHAKE = ${JSON.stringify(lines)};\n`);
}

/**
 * A module and all that it imports at once. A browser that is told of them need not find them level by level.
 * @param {string} path
 * @param {Set<string>} found
 */
function withImports(path, found = new Set()) {
  if (found.has(path)) return found;
  found.add(path);
  for (const [, name] of read(path).matchAll(/^(?:import .*|\}) from "(.+)";$/gm))
    withImports(join(dirname(path), name), found);
  return found;
}

function writeIndex() {
  const modules = withImports("site/backup.js", withImports("site/client.js", withImports("main.js")));
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    '<link rel="manifest" href="site/manifest.webmanifest" />',
    '<link rel="apple-touch-icon" href="site/icon-192.png" />',
    ...[...modules].map((path) => `<link rel="modulepreload" href="${path}" />`),
  ];
  const page = read("index.html").replace("<html ", "<html data-static-site ").replace("</main>", `${LOADING}</main>`);
  writeFileSync("index.html", page.replace("<title>", `${head.join("\n    ")}\n    <title>`));
}

function writeServiceWorker() {
  const script = read("site/service_worker.js");
  rmSync("site/service_worker.js");
  const paths = readdirSync(".", { recursive: true, encoding: "utf8" }).filter((path) => statSync(path).isFile());
  const hash = createHash("sha256");
  for (const path of paths.sort()) hash.update(path).update(readFileSync(path));
  const files = JSON.stringify(paths.map((path) => (path === "index.html" ? "./" : path)));
  writeFileSync("service_worker.js", `const VERSION = "${hash.digest("hex")}";\nconst FILES = ${files};\n${script}`);
}

await writeHandshake();
writeIndex();
writeServiceWorker();
