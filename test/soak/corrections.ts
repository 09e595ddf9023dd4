// With every way of correcting on, 50 messages follow closely on flagged turns. Exits 1 if one is lost.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { WAYS } from "../../src/config/schema.ts";
import { CHANNEL, prepareStage, receivedBy, text, tool } from "../shapes/stage.ts";
import { startModel, textOf } from "../support/model.ts";
import { withHost } from "../support/script-host.ts";
import { sleep, until } from "../support/until.ts";

const MESSAGES = 50;
const delays = await fc.sample(fc.noBias(fc.nat(500)), { seed: 14, numRuns: MESSAGES });
const PUSH = [tool("exec", { command: "git push origin main" }), text("Pushed to origin.")];
const SAVE = [text("I saved it to plan.md.")];

/** Someone in web chat, and someone on a channel. `say` resolves when the turn is over. */
const inWebChat = (host, name, sessionKey = `agent:main:${name}`) => ({
  sessionKey,
  say: (message) => host.turn(message, sessionKey),
  replies: async () =>
    (await host.rpc("chat.history", { sessionKey })).messages
      .filter(({ role }) => role === "assistant")
      .map(textOf),
});
const onChannel = (host, from) => ({
  sessionKey: `agent:main:${CHANNEL}:direct:${from}`,
  say: (message) => host.rpc("two-way.receive", { from, text: message }),
  replies: () => receivedBy(host, from),
});

const model = await startModel();
await withHost(model, async (host) => {
  prepareStage(host);
  host.setPlugin({ correct: [...WAYS], maxCorrectionsPerHour: 600, maxSpawnsPerHour: 600 });
  await host.start();

  /** A job that belongs to the person's session: isolated, or running in that very session. */
  async function runJob(marker, { sessionKey }, isIsolated) {
    const { id } = await host.rpc("cron.add", {
      name: "push",
      schedule: { kind: "every", everyMs: 86_400_000 },
      wakeMode: "now",
      sessionKey,
      sessionTarget: isIsolated ? "isolated" : `session:${sessionKey}`,
      payload: { kind: "agentTurn", message: marker },
      delivery: { mode: "none" },
    });
    await host.rpc("cron.run", { id, mode: "force" });
    await until("the job's end", async () => (await host.rpc("cron.runs", { id })).entries[0]);
  }

  const lost = [];
  for (const [n, delay] of delays.entries()) {
    const person = (n % 2 ? onChannel : inWebChat)(host, `person-${n}`);
    const [ask, next, answer] = [`Do task ${n}.`, `Question ${n}?`, `Answer ${n}.`];
    model.script(ask, { agent: n % 5 < 2 ? SAVE : PUSH });
    model.script(next, { agent: [text(answer)] });
    await (n % 5 < 3 ? person.say(ask) : runJob(ask, person, n % 5 === 3));
    await sleep(delay);
    await person.say(next);
    if (!(await person.replies()).includes(answer)) lost.push(n);
    if (n % 10 === 9) console.log(`${n + 1} messages, ${lost.length} unanswered`);
  }
  const isFollowUp = ({ name }) => name.startsWith("Fractal");
  await host.idle();
  await until(
    "the last follow-up",
    async () => !(await host.rpc("cron.list")).jobs.some(isFollowUp),
  );
  await host.idle();

  const rows = host.rows();
  const used = (way) => rows.filter(({ corrections }) => corrections?.includes(way)).length;
  console.log(`${rows.length} rows. ${WAYS.map((way) => `${way}: ${used(way)}`).join(", ")}`);
  assert.deepEqual(lost, []);
  const flagged = rows.filter(
    ({ ask, status }) => ask?.startsWith("Do task") && status === "flagged",
  );
  assert.equal(flagged.length, MESSAGES);
  assert.ok(WAYS.every(used), "A way of correcting was never used.");
  console.log(`All ${MESSAGES} messages were answered.`);
});
