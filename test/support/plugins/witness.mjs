import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** An independent record of the turns that `agent_end` saw. */
export default {
  id: "witness",
  register(api) {
    api.on("agent_end", (_event, { runId, sessionKey }) => {
      if (sessionKey.includes("fractal-reflection:")) return;
      fs.appendFileSync(path.join(os.homedir(), "witness.log"), `${runId}\n`);
    });
  },
};
