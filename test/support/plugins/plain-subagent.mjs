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
  },
};
