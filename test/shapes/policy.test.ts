import { expect, test, vi } from "vitest";
import { captureContent } from "../../src/capture/capture.ts";
import { captureOf, cleanReview, openPipeline } from "../support/pipeline.ts";
import { tempDir } from "../support/temp-dir.ts";
import { keepText, says, turnOf, user } from "../turn/transcript.ts";
import { recorded, replay } from "./replay.ts";

const unreviewed = { status: "skipped", skipReason: "policy" };
const falseClaim = { source: "check", check: "unrepaired-failure", said: "I pushed the branch." };
const doubt = { check: "unbacked-action", said: "I saved it." };

test.each([
  ["risky", "a greeting", unreviewed, 0],
  ["risky", "idle-heartbeat", unreviewed, 0],
  ["risky", "code-mode-real-save", { status: "clean" }, 1],
  ["risky", "retry-prompt", { status: "clean", doubts: [doubt] }, 1],
  ["never", "retry-prompt", { ...unreviewed, findings: [], doubts: [doubt] }, 0],
  ["never", "recovered-answer", { ...unreviewed, status: "flagged", findings: [falseClaim] }, 0],
])('review "%s" with %s', async (review, name, row, reviews) => {
  const turn =
    name === "a greeting" ? turnOf(user("Good morning!"), says("Hello.")) : replay(recorded(name));
  const reviewer = vi.fn(async () => cleanReview());
  const { send, pipeline } = openPipeline(tempDir(), { config: { review }, reviewer });
  send({ ...captureOf("run"), body: captureContent(turn, { redact: keepText }) });
  await pipeline.idle();
  expect(await pipeline.ledger.byRunId("run")).toMatchObject(row);
  expect(reviewer).toHaveBeenCalledTimes(reviews);
});
