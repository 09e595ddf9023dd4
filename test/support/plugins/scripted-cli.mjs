import os from "node:os";
import path from "node:path";

/** A CLI backend that prints `~/scripted-cli.jsonl`, in the stream format that claude-cli uses. */
export default {
  id: "scripted-cli",
  register(api) {
    const script = "process.stdout.write(fs.readFileSync(process.argv[1]))";
    api.registerCliBackend({
      id: "scripted-cli",
      config: {
        command: process.execPath,
        args: ["-e", script, "--", path.join(os.homedir(), "scripted-cli.jsonl")],
        output: "jsonl",
        jsonlDialect: "claude-stream-json",
        input: "stdin",
        sessionMode: "none",
      },
    });
  },
};
