// Prints how long the first capture in a process takes, with or without the warm-up before it.
import { redact } from "../../src/host/redact.ts";
import { warmUp } from "../../src/capture/warm-up.ts";
import { agentEnd, turnOf } from "./turns.ts";

const [dir, isWarm] = process.argv.slice(2);
const messages = turnOf();
if (isWarm) warmUp(redact);
const startedAt = performance.now();
agentEnd(messages, dir);
console.log(performance.now() - startedAt);
