import { setBounded } from "../../bounded-map.ts";
import { isRecord } from "../../json.ts";
import type { Usage } from "../../ledger/row.ts";
import { sharedState } from "../../shared-state.ts";
import { isLane, laneOf, lanes } from "./identity.ts";

/** The tools that a lane can be offered: those that `review/lookups.ts` answers. */
const LANE_TOOLS = ["read", "ls", "memory_search", "memory_get"];
/** What a session under a lane's key may use, if this process did not start it. */
const READ_ONLY_TOOLS = [...LANE_TOOLS, "grep", "find"];
/** The host's wrappers for other tools. They may pass, since the guard also sees the tool inside. */
const CATALOGUE_TOOLS = ["tool_search", "tool_describe", "tool_call"];

const REMEMBERED_RUNS = 1_000;
const allowedTools = sharedState("allowed-tools.v1", () => new Map<string, string[]>());

/** Notes which read-only tools a run may use, since its reviewer must get no others. */
export function noteAllowedTools(runId: string, allows: (tool: string) => boolean): void {
  setBounded(allowedTools, runId, LANE_TOOLS.filter(allows), REMEMBERED_RUNS);
}

/**
 * The tools that a run's lane is offered; undefined if the host did not say which the run had. The memory
 * tools have long descriptions, which every review would pay for, so they go only where the turn used them.
 */
export function toolsForLane(runId: string, calls: readonly { name: string }[]) {
  const isMemory = (name: string) => name.startsWith("memory_");
  const usedMemory = calls.some(({ name }) => isMemory(name));
  return allowedTools.get(runId)?.filter((name) => usedMemory || !isMemory(name));
}

const MAX_TOOL_ROUNDS = 4;
/** The tool rounds, one refused round, and the verdict. The host's retries count too. */
export const MAX_MODEL_CALLS = MAX_TOOL_ROUNDS + 2;

type Block = { block: true; blockReason: string };
const block = (blockReason: string): Block => ({ block: true, blockReason });

/**
 * Lets none of the host's tools run in a lane. A call that the lane may make is blocked too, with its
 * masked result as the reason, which is all that the model is told. For any other session it does no I/O.
 */
export function guardToolCall(
  toolName: string,
  context: { sessionKey?: string; runId?: string },
  params?: unknown,
): Block | Promise<Block> | undefined {
  if (!isLane(context)) return undefined;
  const lane = laneOf(context);
  const isWrapper = CATALOGUE_TOOLS.includes(toolName);
  if (!isWrapper && !(lane?.tools ?? READ_ONLY_TOOLS).includes(toolName)) {
    return block(`The reviewer is read-only and may not use ${toolName}.`);
  }
  if (lane && lane.modelCalls > MAX_TOOL_ROUNDS) {
    return block("No tool rounds are left. Give your verdict now.");
  }
  return isWrapper ? undefined : lane?.lookUp(toolName, params).then(block);
}

/** Stops a lane that loops. The guard cannot: it never sees a call to a tool that the lane lacks. */
export function countModelCall(runId: string): void {
  const lane = lanes.get(runId);
  if (!lane) return;
  if (++lane.modelCalls > MAX_MODEL_CALLS) lane.overrun.abort();
  else lane.providerError = undefined;
}

/**
 * Keeps the provider's error from an attempt's last message. The host retries a 429 or a 5xx for longer
 * than a lane may run, and a run that is stopped reports only that it was.
 */
export function noteProviderError(runId: string, message: unknown): void {
  const lane = lanes.get(runId);
  if (!lane || lane.overrun.signal.aborted || !isRecord(message)) return;
  if (message.stopReason !== "error" || typeof message.errorMessage !== "string") return;
  lane.providerError = message.errorMessage;
  // No retry would be let through, so the host's pause before it is not waited out.
  if (lane.modelCalls >= MAX_MODEL_CALLS) lane.overrun.abort();
}

/** Adds what one attempt used, if the run is a lane. */
export function countUsage(runId: string, used: Partial<Usage> = {}): void {
  const usage = lanes.get(runId)?.usage;
  if (!usage) return;
  for (const key of Object.keys(usage) as (keyof Usage)[]) usage[key] += used[key] ?? 0;
}
