// Runs the benchmarks named as arguments, or all of them. Each compares figures within this run.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const ALL = [
  "capture",
  "masking",
  "ledger",
  "retrac",
  "audit",
  "gateway",
  "warn",
  "watch",
  "start-up",
];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = names.filter((name) => !ALL.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(" or ")}. Choose from: ${ALL.join(", ")}.`);
  process.exit(2);
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "fractal-bench-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
// The host's redactor must not read the user's own settings.
process.env.OPENCLAW_STATE_DIR = scratch;

console.log(`Node ${process.version}, ${os.availableParallelism()} cores, ${os.cpus()[0]?.model}`);
for (const name of names) await (await import(`./${name}.ts`)).default(scratch);
