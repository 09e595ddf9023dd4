import { readTurn } from "../turn/read-turn.ts";
import type { Redact } from "../turn/turn.ts";
import { captureContent } from "./capture.ts";

const command = "cat a.md > b.md && npm test | tail";
const SAMPLE = [
  { role: "user", content: "Can you save it, and run the tests?" },
  {
    role: "assistant",
    content: [{ type: "toolCall", id: "1", name: "exec", arguments: { command } }],
  },
  { role: "toolResult", toolCallId: "1", content: "1 failed, token=1234567890\n".repeat(400) },
  { role: "assistant", content: "I saved it to `b.md`, and all tests pass.", stopReason: "stop" },
];

/** Compiles the patterns and lexicons on a sample turn, so that the first real one does not wait for it. */
export function warmUp(redact: Redact): void {
  // The engine interprets a pattern on its first use, and compiles it on the second.
  for (let round = 0; round < 2; round++) captureContent(readTurn(SAMPLE), { redact });
}
