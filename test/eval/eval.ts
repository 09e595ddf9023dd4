// npm run eval -- FILE: scores the checks, the digest and, given an endpoint, the reviewer.
import path from "node:path";
import { messageOf } from "../../src/errors.ts";
import { redact } from "../../src/host/redact.ts";
import { endpointFrom } from "./reviewer.ts";
import { formatScores, scoreFile } from "./score.ts";

const [name, ...extra] = process.argv.slice(2);
if (!name || name.startsWith("-") || extra.length > 0) {
  console.error(
    "Usage: npm run eval -- FILE (JSON Lines of { id, messages, label }; see docs/judging.md)",
  );
  process.exit(2);
}

try {
  const endpoint = endpointFrom(process.env);
  if (endpoint) console.error(`Each labelled turn is also reviewed by ${endpoint.model}.`);
  const scores = await scoreFile(path.resolve(process.env.INIT_CWD ?? ".", name), {
    redact,
    endpoint,
    onProblem(message) {
      console.error(message.replace(/\p{Cc}/gu, " "));
      process.exitCode = 1;
    },
    onProgress(turns) {
      if (turns % (endpoint ? 10 : 1_000) === 0) console.error(`Scored ${turns} turns…`);
    },
  });
  if (scores.length === 0) throw new Error("it holds no turn");
  console.log(formatScores(scores));
} catch (error) {
  console.error(`Cannot score ${name}: ${messageOf(error)}`);
  process.exitCode = 2;
}
