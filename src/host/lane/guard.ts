import type { Usage } from "../../ledger/row.ts";
import { hub } from "../hub.ts";
import { isLane } from "./identity.ts";

export const READ_ONLY_TOOLS = ["read", "grep", "find", "ls", "memory_search", "memory_get"];
/** The host's wrappers for other tools. They may pass, since the guard also sees the tool inside. */
const CATALOGUE_TOOLS = ["tool_search", "tool_describe", "tool_call"];

/**
 * Of the tools that a turn was allowed, those that its lane is offered. The memory tools have long
 * descriptions, which every review would pay for, so they go only where the turn used them.
 */
export function toolsForLane(allowed: string[], calls: readonly { name: string }[]): string[] {
  const isMemory = (name: string) => name.startsWith("memory_");
  return calls.some(({ name }) => isMemory(name))
    ? allowed
    : allowed.filter((name) => !isMemory(name));
}

const MAX_TOOL_ROUNDS = 4;
/** The tool rounds, one refused round, and the verdict. The host's retries count too. */
export const MAX_MODEL_CALLS = MAX_TOOL_ROUNDS + 2;

/** Blocks any tool that a lane may not use. It runs before every call of every session, so does no I/O. */
export function guardToolCall(
  toolName: string,
  context: { sessionKey?: string; runId?: string },
): { block: true; blockReason: string } | undefined {
  if (!isLane(context)) return undefined;
  const lane = hub.lanes.get(context.runId ?? "");
  if (!(lane?.tools ?? READ_ONLY_TOOLS).includes(toolName) && !CATALOGUE_TOOLS.includes(toolName)) {
    return { block: true, blockReason: `The reviewer is read-only and may not use ${toolName}.` };
  }
  if (lane && lane.modelCalls > MAX_TOOL_ROUNDS) {
    return { block: true, blockReason: "No tool rounds are left. Give your verdict now." };
  }
  return undefined;
}

/** Stops a lane that loops. The guard cannot: it never sees a call to a tool that the lane lacks. */
export function countModelCall(runId: string): void {
  const lane = hub.lanes.get(runId);
  if (lane && ++lane.modelCalls > MAX_MODEL_CALLS) lane.overrun.abort();
}

/** Adds what one attempt used, if the run is a lane. */
export function countUsage(runId: string, used: Partial<Usage> = {}): void {
  const usage = hub.lanes.get(runId)?.usage;
  if (!usage) return;
  for (const key of Object.keys(usage) as (keyof Usage)[]) usage[key] += used[key] ?? 0;
}
