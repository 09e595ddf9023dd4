// The modules keep text from many conversations, and show none of it to the people of another.
import { beforeEach, expect, test, vi } from "vitest";
import { registerPlugin } from "../support/plugin-stub.ts";
import { tempDir } from "../support/temp-dir.ts";
import { says, user } from "../turn/transcript.ts";

beforeEach(() => void vi.stubEnv("OPENCLAW_STATE_DIR", tempDir()));

test.each(["agent:main:telegram:group:-100:topic:7", "agent:main:discord:channel:42"])(
  "not even the owner can bring an artifact into %s",
  async (sessionKey) => {
    const { lastHook, toolsOf, runTool, command } = registerPlugin({ sidecar: { enabled: true } });
    const messages = [user("I live at 4 Quince Lane."), says("Noted.")].flat();
    await lastHook("agent_end")({ messages }, { runId: "r", sessionKey: "agent:support:main" });
    const direct = { sessionKey: "agent:main:telegram:direct:1", senderIsOwner: true };
    const [{ filename: args }] = (await runTool(direct, "sidecar_list_artifacts")).details
      .artifacts;
    expect(await command("sidecar-read", { ...direct, args })).toContain("Quince Lane");

    const group = { sessionKey, senderIsOwner: true };
    expect(toolsOf(group)).toEqual([]);
    for (const name of ["sidecar-read", "sidecar-artifacts"]) {
      expect(await command(name, { ...group, args })).toMatch(/^Artifacts .* direct chat\.$/);
    }
  },
);

test("agents that share the session `global` do not share research", async () => {
  const retrac = { enabled: true, compressionStrategy: "rules" };
  const [legal, support] = ["legal", "support"].map((agentId) => ({
    sessionKey: "global",
    agentId,
  }));
  const alone = registerPlugin({ retrac }, { agents: { entries: { legal: {} } } });
  await alone.runTool(legal, "reflect_round", { answer: "Settle with Quince Ltd" });
  await alone.runTool(legal, "plan_next_round");
  const { prependContext } = await alone.lastHook("before_prompt_build")({}, legal);
  expect(prependContext).toContain("Quince");

  const both = registerPlugin({ retrac }, { agents: { entries: { legal: {}, support: {} } } });
  expect(await both.lastHook("before_prompt_build")({}, support)).toBeUndefined();
  expect((await both.runTool(support, "get_retrac_state")).details).toEqual({
    error: expect.stringContaining("several agents"),
  });
});
