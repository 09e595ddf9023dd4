import path from "node:path";
import { exec } from "../support/package.ts";
import { withProgress } from "../support/script-host.ts";
import { printTable, times } from "./measure.ts";

const SCRIPT = path.join(import.meta.dirname, "audit-process.ts");
/** Sessions, and the turns in each. The first is what the others are compared with. */
const HISTORIES = [
  [20, 50],
  [200, 50],
  [20, 500],
  [1, 10_000],
];

export default async function run(scratch) {
  const results = [];
  for (const [sessions, turns] of HISTORIES) {
    const env = {
      ...process.env,
      OPENCLAW_STATE_DIR: path.join(scratch, `audit-${sessions}-${turns}`),
    };
    const inProcess = (...args) =>
      exec(process.execPath, [...process.execArgv, "--expose-gc", SCRIPT, ...args], { env });
    const { stdout } = await withProgress(`${sessions} × ${turns} turns`, async () => {
      await inProcess("fill", sessions, turns);
      return inProcess("audit", sessions, turns);
    });
    results.push({ sessions, turns, ...JSON.parse(stdout) });
  }
  printTable("The audit, on the host's own store, with one turn in ten doubtful", [
    ["sessions", "turns in each", "turns a second", "peak resident", "ratio", "peak held", "ratio"],
    ...results.map((result) => [
      result.sessions,
      result.turns,
      Math.round(result.perSecond),
      ...["resident", "held"].flatMap((key) => [
        `${Math.round(result[key] / 1e6)} MB`,
        times(result[key] / results[0][key]),
      ]),
    ]),
  ]);
}
