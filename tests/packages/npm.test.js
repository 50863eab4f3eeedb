// Installs the npm package SETTE_NPM outside the checkout, and uses it as its manual says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { SETTE, tempDir } from "../protocol/gui/server.js";

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const TRANSCRIPTS = inCheckout("tests/protocol/uci/transcripts");
const project = tempDir();
const run = (program, args, input) => execFileSync(program, args, { cwd: project, encoding: "utf8", input });
const benchCount = (output) => /(\d+) nodes \d+ nps/.exec(output)[1];

writeFileSync(join(project, "package.json"), '{"type": "module"}');
run("npm", ["install", "--offline", "--no-audit", "--no-fund", process.env.SETTE_NPM]);
const { Engine } = await import(pathToFileURL(createRequire(join(project, "any.js")).resolve("sette-engine")));
const COMMAND = join(project, "node_modules/.bin/sette-engine");

function startEngine(t, options) {
  const engine = new Engine(options);
  t.after(() => engine.terminate());
  return engine;
}

/** The transcripts' form is described in transcript_test.cpp. */
async function replay(engine, transcript) {
  const answers = [];
  let wake;
  engine.onLine((line) => {
    if (/^(response|bestmove|readyok|u[cg]iok|Nodes searched|info string error)/.test(line)) answers.push(line);
    wake?.();
  });
  for (const line of transcript.split("\n").filter((text) => /^[<>~]/.test(text))) {
    const text = line.slice(2);
    while (line[0] !== ">" && answers.length === 0) await new Promise((resolve) => (wake = resolve));
    if (line[0] === ">") engine.send(text.replace("{dir}", "files"));
    else if (line[0] === "<") assert.equal(answers.shift(), text);
    else assert.match(answers.shift(), new RegExp(`^${text}`));
  }
}

for (const threads of [false, true]) {
  const build = threads ? "the build with threads" : "the single-threaded build";
  const files = readdirSync(TRANSCRIPTS);
  for (const name of files.filter((file) => file.endsWith(".txt"))) {
    test(`${build} answers as the transcript ${name} says`, { timeout: 120_000 }, async (t) => {
      const engine = startEngine(t, { threads });
      for (const file of files.filter((other) => other.endsWith(".ini")))
        engine.writeFile(`files/${file}`, readFileSync(join(TRANSCRIPTS, file)));
      await replay(engine, readFileSync(join(TRANSCRIPTS, name), "utf8"));
    });
  }

  test(`${build} rejects an unfinished run when it is terminated, and a later one after quit`, async (t) => {
    const [first, second] = [0, 1].map(() => startEngine(t, { threads }));
    first.onLine(() => first.terminate());
    await assert.rejects(
      first.run("setoption name Threads value 2", "position startpos moves ? ?", "go infinite"),
      /terminated/,
    );
    await assert.rejects(second.run("quit"), /has quit/);
  });
}

test("the manual's example prints a move", () => {
  const [, example] = /```js\n([^]*?)```/.exec(
    readFileSync(join(project, "node_modules/sette-engine/README.md"), "utf8"),
  );
  assert.match(run(process.execPath, ["--input-type=module"], example), /^bestmove \w\d\w\d/);
});

test("the package's types accept its use, and refuse a misuse", () => {
  const code = `import { Engine } from "sette-engine";
    const lines: string[] = await new Engine({ threads: false }).run("uci");
    // @ts-expect-error
    new Engine().send(lines);`;
  writeFileSync(join(project, "use.ts"), code);
  assert.equal(
    run(inCheckout("node_modules/.bin/tsc"), ["--noEmit", "--strict", "--module", "nodenext", "use.ts"]),
    "",
  );
});

test("the command counts the native bench, and finishes a search at the end of its input", () => {
  assert.equal(benchCount(run(COMMAND, ["bench"])), benchCount(run(SETTE, ["bench"])));
  assert.match(run(COMMAND, [], "position startpos moves ? ?\r\ngo nodes 5000"), /nodes 5000 [^]*bestmove \w+\n$/);
});

test("the command plays whole games against the program, on two threads and with no forfeit", () => {
  const engines = ["--engine", `cmd='${COMMAND}'`, "name=wasm", "option.Threads=2", "--engine", `cmd='${SETTE}'`];
  run(SETTE, ["match", ...engines, "--each", "nodes=300", "--games", "2", "--out", "games.jsonl"]);
  const games = readFileSync(join(project, "games.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    games.map(({ moves, forfeits }) => moves.length > 4 && !forfeits?.length),
    [true, true],
  );
});
