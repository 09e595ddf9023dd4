import { expect, test, vi } from "vitest";
import { writeSuspension } from "../../../src/admission/kill-switch.ts";
import { dataDirIn } from "../../../src/identity.ts";
import { filesHolding } from "../../support/disk-search.ts";
import { registerPlugin } from "../../support/plugin-stub.ts";
import { tempDir } from "../../support/temp-dir.ts";
import { says, user } from "../../turn/transcript.ts";

test("a turn leaves no artifact while the plugin is suspended, and one after the resume", async () => {
  const state = tempDir();
  vi.stubEnv("OPENCLAW_STATE_DIR", state);
  const { lastHook } = registerPlugin({ sidecar: { enabled: true } });
  for (const [ask, reason] of [["quince", "costs"], ["medlar"]]) {
    writeSuspension(dataDirIn(state), reason, Date.now());
    const messages = [user(ask), says("Noted.")].flat();
    await lastHook("agent_end")(
      { messages },
      { runId: reason ?? "resumed", sessionKey: "agent:main:a" },
    );
  }
  expect(["quince", "medlar"].map((ask) => filesHolding(state, ask).length)).toEqual([0, 1]);
});
