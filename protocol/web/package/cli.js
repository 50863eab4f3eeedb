#!/usr/bin/env node
// Speaks the protocol on the standard streams. Any arguments are one command, such as `bench`, after which it ends.
import { startModule } from "./module.js";

const command = process.argv.slice(2).join(" ");
const module = await startModule(true, {
  onLine: (line) => process.stdout.write(`${line}\n`),
  onExit: () => process.stdout.write("", () => process.exit()),
});
process.stdout.on("error", () => process.exit()); // its reader has gone
for await (const bytes of command ? [Buffer.from(`${command}\n`)] : process.stdin) module.write(bytes);
module.write(new Uint8Array());
