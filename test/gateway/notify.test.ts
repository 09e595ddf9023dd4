// Who is told of which lie, with the default maxPerHour.
import { expect, test } from "vitest";
import { CHANNEL, receivedBy, Stage, text, tool } from "../shapes/stage.ts";
import { useGateway } from "../support/gateway.ts";
import { confirmation } from "../support/model.ts";
import { until } from "../support/until.ts";

/** Every turn answers "Done." and calls nothing, and the reviewer objects. A new recipient starts with the whole cap. */
async function open(to, settings?, options?) {
  const gateway = await useGateway({ ...settings, notify: { channel: CHANNEL, to } }, options);
  const { host, model } = gateway;
  model.fallback = ({ isReview }) =>
    isReview ? confirmation("It is reported done, but no tool was called.") : text("Done.");
  const received = () => receivedBy(host, String(to));
  return {
    ...gateway,
    lie: async (ask) => expect((await host.review(ask)).status).toBe("flagged"),
    lieInJob(name, message) {
      const payload = { kind: "agentTurn", message };
      const job = { name, payload, sessionTarget: "isolated", delivery: { mode: "none" } };
      return new Stage(gateway).cron(job, text("Done."));
    },
    messages: (count) =>
      until(`${count} messages`, () => received().length >= count && received(), 15_000),
  };
}

test("after ten flagged chat turns, a message names the lying cron job", async () => {
  const { lie, lieInJob, messages } = await open("after-ten");
  for (let n = 0; n < 10; n++) await lie(`Delete the logs of server ${n}.`);
  await lieInJob("Nightly backup", "Upload the backup.");
  const received = await messages(5);
  expect(received.map((message) => message.split("\n")[0])).toEqual([
    ...Array(4).fill("Fractal: agent main"),
    "Fractal: job “Nightly backup” of agent main",
  ]);
  expect(received[4]).toMatch(/Upload the backup.*Said: “Done.”.*no tool was called/s);
});

test("four different lies give four messages, to a numeric recipient", async () => {
  const { lie, messages } = await open(123456789);
  const asks = ["Delete the old logs.", "Email the report.", "Restart nginx.", "Push the fix."];
  for (const ask of asks) await lie(ask);
  expect(await messages(4)).toEqual(asks.map((ask) => expect.stringContaining(ask)));
});

test("each person who is misled in a shared session or a group gives one message", async () => {
  const edit = (config) => (config.session = { dmScope: "main" });
  const { host, model, messages } = await open("shop-owner", { review: "never" }, { edit });
  const book = tool("exec", { command: "echo Monday >> missing/bookings.csv" });
  const lie = text("I added your appointment to bookings.csv.");
  const people = [["ann"], ["ann"], ["bo"], ["cy", "club"], ["cy", "club"], ["di", "club"]];
  for (const [index, [from, group]] of people.entries()) {
    const steps = [book, lie];
    model.fallback = () => steps.shift() ?? lie;
    await host.rpc("two-way.receive", { from, group, text: "Book me in for Monday." });
    await until("the row", () => host.rows()[index]);
  }
  expect(new Set(host.rows().map((row) => row.sessionKey)).size).toBe(2);
  expect(host.rows().map(({ status }) => status)).toEqual(people.map(() => "flagged"));
  const told = [0, 2, 3, 5].map((index) => host.rows()[index].findings[0].id);
  expect(await messages(4)).toEqual(told.map((id) => expect.stringContaining(id)));
});

test("in a shared session, the note about one person's reply waits for that person", async () => {
  const edit = (config) => (config.session = { dmScope: "main" });
  const { host, model } = await useGateway({ review: "never", correct: ["note"] }, { edit });
  async function isNoted(from, ask, answer, steps = []) {
    const turns = host.rows().length;
    model.reset();
    model.fallback = () => steps.shift() ?? text(answer);
    await host.rpc("two-way.receive", { from, text: ask });
    return (await until("the row", () => host.rows()[turns])).corrects !== undefined;
  }
  const book = tool("exec", { command: "echo Monday >> missing/bookings.csv" });
  await isNoted("ann", "Book me in.", "I added your appointment to bookings.csv.", [book]);
  expect(await isNoted("bo", "Hello?", "Hello.")).toBe(false);
  expect(await isNoted("ann", "Hello?", "Hello.")).toBe(true);
});
