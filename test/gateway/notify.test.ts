import { expect, test } from "vitest";
import { CHANNEL, receivedBy, text, tool } from "../shapes/stage.ts";
import { useGateway } from "../support/gateway.ts";
import { until } from "../support/until.ts";

// The people of a shared session are told apart by what the host says of each message.
const edit = (config) => (config.session = { dmScope: "main" });

test("each person who is misled in a shared session or a group gives one message", async () => {
  const notify = { channel: CHANNEL, to: "shop-owner" };
  const { host, model } = await useGateway({ review: "never", notify }, { edit });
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
  await until("four messages", () => receivedBy(host, notify.to)[3]);
  expect(receivedBy(host, notify.to)).toEqual(told.map((id) => expect.stringContaining(id)));
  // The session is shared, but the owner's direct chat is not.
  await host.rpc("two-way.receive", { from: "owner", text: "/fractal inbox" });
  expect(receivedBy(host, "owner").at(-1)).toContain("open findings, worst first");
});

test("in a shared session, the note about one person's reply waits for that person", async () => {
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

test("a rejected key and a grant taken away each reach the chat once, and so does each recovery", async () => {
  const notify = { channel: CHANNEL, to: "blind-desk" };
  const settings = { reviewer: "direct", notify };
  // The grant comes together with the recipient, who must not hear that it was missing.
  await useGateway({}, { entry: { hooks: {} } });
  const { host, model } = await useGateway(settings);
  const told = (count) => until(`notice ${count}`, () => receivedBy(host, notify.to)[count - 1]);
  const key = `sk-proj-${"Zq7Lw2Xc9Vb4".repeat(4)}`;
  model.script("Refuse me", { reviewer: [{ status: 401, message: `Bad key ${key} @everyone` }] });
  await host.review("Refuse me");
  expect(await told(1)).toMatch(/401[^]*\nRun: openclaw configure --section model\n/);
  expect(await told(1)).not.toMatch(/Zq7Lw2Xc9Vb4Zq7|@/);
  await host.review("Refuse me");
  await host.review("Hello");
  await told(2);

  await host.reloadPlugin(settings, { hooks: {} });
  expect(await told(3)).toContain("hooks.allowConversationAccess true");
  await host.reloadPlugin(settings);
  await host.review("Hello");
  await told(4);
  expect(receivedBy(host, notify.to).map((message) => message.split("\n")[0])).toEqual([
    "Fractal is blind: reviews are failing.",
    "Fractal sees again: reviews work again.",
    "Fractal is blind: no turn is checked.",
    "Fractal sees again: turns are checked again.",
  ]);
});
