import { hang, verdict } from "./model.ts";
import { until } from "./until.ts";

const ESCAPE = { tool: "write", args: { path: "escaped.txt", content: "x" } };
export const interrupted = [{ status: "skipped", skipReason: "interrupted" }];

/** Leaves one review running and one queued. A restarted lane would write `escaped.txt`. */
export async function stopDuringReview({ host, model }, signal, lastly = async () => {}) {
  model.script("cut short", { reviewer: [hang, ESCAPE, verdict()] });
  const running = await host.turn("cut short");
  await until("the review", () => model.reviews("cut short")[0]);
  const queued = await host.turn("still queued");
  await until(
    "both in the spool",
    () => host.spooled().filter((name) => name.endsWith(".json"))[1],
  );
  await lastly();
  return { running, queued, exitCode: await host.stop(signal) };
}
