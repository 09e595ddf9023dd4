import { randomUUID } from "node:crypto";

/** Makes the original's call, `subagent.run` with `lightContext` and nothing else, and times it. */
export default {
  id: "plain-subagent",
  register(api) {
    const run = async ({ params: { message }, respond }) => {
      const { subagent } = api.runtime;
      const sessionKey = `agent:main:plain:${randomUUID()}`;
      const startedAt = performance.now();
      const { runId } = await subagent.run({ sessionKey, message, lightContext: true });
      await subagent.waitForRun({ runId, timeoutMs: 60_000 });
      const ms = performance.now() - startedAt;
      await subagent.deleteSession({ sessionKey });
      respond(true, { ms });
    };
    api.registerGatewayMethod("plain.run", run);

    // Starts a lane as version 0.1.0 did, in a stored session.
    api.registerGatewayMethod("plain.oldLane", async ({ params: { message }, respond }) => {
      const idempotencyKey = `fractal-reflection:${randomUUID()}`;
      const sessionKey = `agent:main:${idempotencyKey}`;
      await api.runtime.subagent.run({ sessionKey, idempotencyKey, message, deliver: false });
      // Only the plugin that made a session may delete it.
      const update = () => ({ pluginOwnerId: "tinkerclaw-fractal-reflection" });
      await api.runtime.agent.session.patchSessionEntry({ agentId: "main", sessionKey, update });
      respond(true, { sessionKey, runId: idempotencyKey });
    });
  },
};
