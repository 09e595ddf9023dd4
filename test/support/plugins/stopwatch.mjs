import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** Logs the milliseconds that other plugins' hooks hold each reply for. */
export default {
  id: "stopwatch",
  register(api) {
    let startedAt;
    const start = () => void (startedAt = performance.now());
    const stop = () =>
      fs.appendFileSync(
        path.join(os.homedir(), "stopwatch.log"),
        `${performance.now() - startedAt}\n`,
      );
    api.on("reply_payload_sending", start, { priority: 1_000 });
    api.on("reply_payload_sending", stop, { priority: -1_000 });
  },
};
