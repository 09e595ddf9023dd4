import { messageOf } from "../../errors.ts";
import { type Caller, enter, keyIn, type Research, seatNamed } from "./groups.ts";
import { proposeBranches } from "./propose.ts";
import type { Group, State } from "./records.ts";
import { advance, damagedFiles, latestState, runningIn, unfolded } from "./rounds.ts";
import { tidy } from "./text.ts";
import type { Params } from "./tool-specs.ts";

const DEFAULT_BRANCHES = 4;
const NEXT_STEP =
  "Spawn a child with sessions_spawn for each branch worth running, and tell it to call reflect_round before it answers; or work on them yourself. Then call plan_next_round again, with finish: true once the question is answered.";

/** `hybrid`'s second step. A failed call is recorded in the state's `llmRun`. */
export type Summarize = (state: State) => Promise<State>;

/**
 * The round is already closed on disk, so a slow model or a crash cannot lose it. This never rejects:
 * the agent's call has done its job, and the rules' state stands.
 */
export async function refineStored(
  { store, config, warn }: Research,
  group: Group,
  state: State,
  summarize: Summarize,
): Promise<State> {
  if (config.compressionStrategy !== "hybrid") return state;
  const report = (reason?: string) =>
    warn(`Round ${state.roundIndex} closed without a model's summary: ${reason}`);
  try {
    const refined = await summarize(state);
    store.state(group.id, state.roundIndex).write(refined);
    const { llmRun } = refined.compressionMetadata;
    if (llmRun?.status === "failed") report(llmRun.reason);
    return refined;
  } catch (error) {
    report(messageOf(error));
    return state;
  }
}

/** `plan_next_round`. */
export async function plan(
  research: Research,
  caller: Caller,
  params: Params<"plan">,
  summarize: Summarize,
) {
  const { roundIndex: asked, finish = false, maxBranches = DEFAULT_BRANCHES } = params;
  const key = keyIn(research, params);
  if (finish && !key && seatNamed(research, caller.sessionKey, key)?.group.isFinished !== false) {
    throw new Error("There is no research task under way to finish.");
  }
  const { group, member } = enter(research, caller, params);
  const isLead = member.role === "lead";
  const question = tidy(params.question ?? "", research.redact);
  if (isLead && question) group.question = question;
  const stillRunning = runningIn(group, unfolded(research, group));
  const damaged = damagedFiles(research, group);

  const open = group.roundIndex;
  const isAhead = asked !== undefined && asked > open;
  const mayClose = isLead && (asked === undefined || isAhead || finish);
  const closed = mayClose ? advance(research, group, isAhead ? asked : undefined) : undefined;
  group.isFinished = isLead && finish;
  research.store.group(group.id).write(group);

  const roundIndex = Math.min(asked ?? Infinity, group.roundIndex);
  const state = closed
    ? await refineStored(research, group, closed, summarize)
    : latestState(research, group, roundIndex);

  function nextStep(): string {
    if (!isLead)
      return "Only the session that leads this task closes rounds. Call reflect_round, then answer.";
    if (finish) return "The task is finished. Nothing more is recorded.";
    if (roundIndex < open)
      return `Round ${roundIndex} is past; these were its branches. Round ${open} is open.`;
    if (closed || isAhead) return NEXT_STEP;
    const why = mayClose ? "has no work yet" : "was asked for";
    return `Round ${open} ${why}, so it stays open. ${NEXT_STEP}`;
  }
  return {
    explorationGroupKey: group.explorationGroupKey,
    roundIndex: group.roundIndex,
    closedRound: closed?.roundIndex ?? null,
    stillRunning,
    answer: state?.answer ?? null,
    branches: group.isFinished ? [] : proposeBranches(state, group.question, maxBranches),
    compressionMetadata: closed && state?.compressionMetadata,
    unreadableFiles: damaged.length > 0 ? damaged : undefined,
    next: nextStep(),
  };
}
