import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const CONTEXT =
  "runId jobId agentId sessionKey sessionId workspaceDir trigger modelProviderId modelId channel channelId chatId";

/** Writes down what the host passes to the hooks from which a turn is read. */
export default {
  id: "recorder",
  register(api) {
    const record = (hook) => (event, whole) => {
      if (whole.sessionKey?.includes("fractal-reflection:")) return;
      const context = Object.fromEntries(CONTEXT.split(" ").map((key) => [key, whole[key]]));
      if (hook === "before_prompt_build") event = { prompt: event.prompt };
      const line = JSON.stringify({ hook, event, context });
      fs.appendFileSync(path.join(os.homedir(), "hooks.jsonl"), `${line}\n`);
    };
    for (const hook of ["before_prompt_build", "after_tool_call", "agent_end"]) {
      api.on(hook, record(hook));
    }
  },
};
