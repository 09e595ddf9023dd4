// The real hooks, inbox and service, over a host that only calls them.
import { expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../../src/config/read-config.ts";
import { registerCorrections } from "../../src/host/correct/hooks.ts";
import { registerHooks } from "../../src/host/hooks/register.ts";
import { inbox } from "../../src/host/inbox.ts";
import { dataDir } from "../../src/host/sdk.ts";
import { setRunning } from "../../src/host/service/running.ts";
import { startService } from "../../src/host/service/start.ts";
import { sharedState } from "../../src/shared-state.ts";
import { CHAT, PUSHED } from "../correct/support.ts";
import { storedRows } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";

test("a turn that ends before the gateway is open is corrected at once, and reviewed only then", async () => {
  vi.stubEnv("OPENCLAW_STATE_DIR", tempDir());
  const config = readConfig({ enabled: true, review: "never", correct: ["warn", "note"] });
  const hooks = [];
  const waitForRun = vi.fn(async () => ({ status: "ok" }));
  const api = {
    logger: { info() {}, warn() {}, error: expect.unreachable },
    config: {},
    on: (name, hook) => hooks.push({ name, hook }),
    runtime: {
      config: { current: () => ({}) },
      agent: { session: { getSessionEntry() {} } },
      subagent: { waitForRun },
    },
  };
  const fire = async (wanted, ...args) =>
    (
      await Promise.all(
        hooks.filter(({ name }) => name === wanted).map(({ hook }) => hook(...args)),
      )
    ).find(Boolean);
  registerHooks(api, config);
  registerCorrections(api, config);
  const stop = startService(api, config, { config: {} }, { erasers: [], problems: () => [] });
  onTestFinished(async () => {
    await stop();
    // Test files share the process.
    setRunning(undefined);
    inbox.takeTurns();
    Object.assign(sharedState("gateway-life.v1"), { firstScope: undefined, draining: undefined });
  });

  await fire("agent_end", { messages: PUSHED.flat() }, { runId: "run", ...CHAT });
  const reply = { payload: { text: "Pushed." }, kind: "final", channel: "chat", runId: "run" };
  expect((await fire("reply_payload_sending", reply, {})).payload.text).toContain("may be wrong");
  const next = await fire(
    "before_prompt_build",
    { prompt: "", messages: [] },
    { runId: "next", ...CHAT },
  );
  expect(next.prependContext).toContain("Pushed.");
  expect(waitForRun).not.toHaveBeenCalled();

  await fire("gateway_start", {}, {});
  await vi.waitFor(
    () => expect(storedRows(dataDir())).toMatchObject([{ corrections: ["warn", "note"] }]),
    30_000,
  );
});
