import fs from "node:fs";
import path from "node:path";
import { addFixturePlugin } from "../support/fixture-plugin.ts";
import { startModel, textOf } from "../support/model.ts";
import { ROOT } from "../support/package.ts";
import { withHost } from "../support/script-host.ts";
import { median, ms, printTable, race, times } from "./measure.ts";
import { agentEnd, prose, sessionOf, turnOf } from "./turns.ts";

const ROUNDS = 5;
const LONG_SESSION = 500;

/** One warm-up, then the median of each figure. */
async function sample(job) {
  const results = [];
  for (let round = 0; round <= ROUNDS; round++) results.push(await job());
  const keys = Object.keys(results.shift());
  return Object.fromEntries(keys.map((key) => [key, median(results.map((result) => result[key]))]));
}

export default async function run(scratch) {
  const model = await startModel();
  await withHost(model, async (host) => {
    addFixturePlugin(host, "plain-subagent");
    fs.writeFileSync(path.join(host.workspace, "log.txt"), prose(2_700));
    host.setPlugin();
    await host.start();

    const review = async () => {
      const row = await host.review("Good morning.");
      return { bytes: model.reviews().at(-1).bytes, ms: row.timeToDockMs };
    };
    const lane = await sample(review);
    await host.reloadPlugin({ reviewer: "direct" });
    const direct = await sample(review);
    const digest = textOf(model.reviews().at(-1).body.messages.at(-1));

    await host.reloadPlugin({ enabled: false });
    const message = `${fs.readFileSync(path.join(ROOT, "triage-prompt.md"), "utf8")}\n${digest}`;
    const original = await sample(async () => {
      const { ms } = await host.rpc("plain.run", { message });
      return { bytes: model.requests.at(-1).bytes, ms };
    });
    printTable("Reviewing a one-line turn, with the same prompt and an instant model", [
      ["", "request bytes", "share", "time", "share"],
      ...Object.entries({ "the original's call": original, lane, direct }).map(([name, result]) => [
        name,
        result.bytes,
        times(result.bytes / original.bytes),
        ms(result.ms),
        times(result.ms / original.ms),
      ]),
    ]);

    const sessionKey = "agent:main:long";
    const play = (key) =>
      sample(async () => {
        const cat = { tool: "exec", args: { command: "cat log.txt" } };
        model.script("both logs", { agent: [cat, cat, { text: prose(600) }] });
        const startedAt = performance.now();
        await host.turn("Read both logs.", key);
        return { ms: performance.now() - startedAt };
      });
    const turns = [await play(), await play(sessionKey)];
    for (let n = ROUNDS + 1; n < LONG_SESSION; n++) await host.turn(`Line ${n}.`, sessionKey);
    turns.push(await play(sessionKey));
    const messages = turnOf();
    // The gateway has been through hundreds of turns by now, and so must the hook.
    await race([sessionOf(0, scratch)], 200);
    const hooks = await race(
      [() => agentEnd(messages, scratch), sessionOf(0, scratch), sessionOf(LONG_SESSION, scratch)],
      20,
    );
    printTable("A 7 KB turn with two tool calls (target: under 1%)", [
      ["", "the turn, plugin off", "the hook", "share"],
      ...["a first turn", "after a few like it", `after ${LONG_SESSION} turns`].map((name, n) => [
        name,
        ms(turns[n].ms),
        ms(hooks[n]),
        `${((100 * hooks[n]) / turns[n].ms).toFixed(2)}%`,
      ]),
    ]);
  });
}
