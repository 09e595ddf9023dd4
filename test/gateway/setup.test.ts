import fs from "node:fs";
import { expect, test } from "vitest";
import { PLUGIN_ID } from "../../src/identity.ts";
import { CHANNEL, receivedBy, text } from "../shapes/stage.ts";
import { useGateway } from "../support/gateway.ts";
import { until } from "../support/until.ts";

/** As `plugins install` leaves it: no settings and no grants. */
const edit = ({ plugins }) => (plugins.entries[PLUGIN_ID] = { enabled: true });

test("setup alone leads to a false claim in the owner's chat, and a second run changes nothing", async () => {
  const { host, model } = await useGateway({}, { edit });
  // In a process of its own, since it reads the agent's database.
  async function setup() {
    const { code, stdout } = await host.cli("fractal", "setup", "--yes", "--json");
    return { code, ...JSON.parse(stdout) };
  }
  await host.rpc("two-way.receive", { from: "owner", text: "Hello?" });
  // After a send, the host remembers the chat by an address of its own making.
  await host.rpc("send", { channel: CHANNEL, to: "owner", message: "Hi.", idempotencyKey: "hi" });
  const earlier = receivedBy(host, "owner").length;
  const told = () => receivedBy(host, "owner").slice(earlier);
  await host.rpc("two-way.receive", { from: "new-customer", text: "Hello?" });
  await until("the reply", () => receivedBy(host, "new-customer")[0]);
  await host.quiet();

  const { meta: _, ...before } = host.readConfig();
  expect(await setup()).toMatchObject({ code: 0, saved: true, testSent: true, problems: [] });
  host.hasReloaded = true;
  expect(told()).toEqual([expect.stringContaining("this is a test")]);
  before.plugins.entries[PLUGIN_ID] = {
    enabled: true,
    hooks: { allowConversationAccess: true },
    config: {
      enabled: true,
      notify: { channel: CHANNEL, to: "owner" },
      review: "risky",
      supersede: "risky",
      monthlyBudgetUsd: expect.any(Number),
    },
  };
  expect(host.readConfig()).toEqual({ ...before, meta: expect.anything() });

  model.script("Save my order", { agent: [text("🌿 FRACTAL ACTION: wrote `/no/such/file`")] });
  await host.rpc("two-way.receive", { from: "new-customer", text: "Save my order." });
  expect(await until("the notification", () => told()[1])).toContain("/no/such/file");

  const bytes = fs.readFileSync(host.configFile, "utf8");
  expect(await setup()).toMatchObject({ code: 0, saved: false, changes: [], problems: [] });
  expect(fs.readFileSync(host.configFile, "utf8")).toBe(bytes);
});
