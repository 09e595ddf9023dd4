import { compress } from "./compress.ts";
import { type Caller, findGroup, keyIn, type Research, seatNamed } from "./groups.ts";
import type { Group, State, Trajectory } from "./records.ts";
import { CAUTION } from "./render.ts";
import { latestState, unfolded } from "./rounds.ts";
import type { Params } from "./tool-specs.ts";
import { trajectoriesOf, trajectoryId } from "./trajectories.ts";

const SHOWN_CALLS = 30;
/** The host cuts a tool's text at 100,000 characters, which would leave broken JSON. */
const MAX_VIEW_CHARS = 40_000;
/** Fields that are left out of what the model is shown. */
const INTERNAL = new Set(
  "format v groupId key sourceKey sourceKeys fingerprint search delegated tried".split(" "),
);

const outline = ({ id, sessionKey, label, role, status, toolCalls, droppedCalls }: Trajectory) => ({
  trajectoryId: id,
  sessionKey,
  label,
  role,
  status,
  calls: toolCalls.length + droppedCalls,
});

function roundView(research: Research, group: Group, roundIndex: number) {
  const round = research.store.round(group.id, roundIndex).read();
  if (!round)
    throw new Error(`This task has no round ${roundIndex}. Round ${group.roundIndex} is open.`);
  const isOpen = roundIndex === group.roundIndex;
  const state: State | undefined = isOpen
    ? compress(group, unfolded(research, group), latestState(research, group))
    : research.store.state(group.id, roundIndex).read();
  const trajectories = trajectoriesOf(research, group, (entry) => entry.roundIndex === roundIndex);
  const { stillRunning } = round;
  return { roundIndex, isOpen, stillRunning, trajectories: trajectories.map(outline), state };
}

function trajectoryView(research: Research, group: Group, id: string) {
  // Only the group's own list is searched, so an id never becomes a path.
  const [trajectory] = trajectoriesOf(research, group, (entry) => entry.id === id);
  if (!trajectory) throw new Error('This task has no such trajectory. view: "round" lists them.');
  const { calls } = outline(trajectory);
  return {
    trajectory: { ...trajectory, calls, toolCalls: trajectory.toolCalls.slice(-SHOWN_CALLS) },
  };
}

function groupView(research: Research, group: Group) {
  const { question, roundIndex, closedRounds, isFinished } = group;
  const trajectories = trajectoriesOf(research, group, (entry) => entry.roundIndex === roundIndex);
  return {
    question,
    roundIndex,
    closedRounds,
    isFinished,
    trajectories: trajectories.map(outline),
    state: latestState(research, group) ?? null,
  };
}

/** Shortens every list alike until the view fits, and says so in the list. */
function fit(value: object, maxItems = 256): object {
  const json = JSON.stringify(value, (key, inner) => {
    if (INTERNAL.has(key)) return undefined;
    if (!Array.isArray(inner) || inner.length <= maxItems) return inner;
    return [...inner.slice(0, maxItems), `${inner.length - maxItems} more left out`];
  });
  const fits = json.length <= MAX_VIEW_CHARS || maxItems <= 1;
  return fits ? JSON.parse(json) : fit(value, Math.floor(maxItems * 0.75));
}

/** `get_retrac_state`. It starts no group. */
export function view(research: Research, { sessionKey }: Caller, params: Params<"view">): object {
  const key = keyIn(research, params);
  const group =
    seatNamed(research, sessionKey, key)?.group ?? (key && findGroup(research, sessionKey, key));
  if (!group) {
    const task = key ? `no research task called "${key}"` : "no research task";
    return { state: null, note: `This session has ${task}. plan_next_round starts one.` };
  }
  const { roundIndex = group.roundIndex } = params;
  const views = {
    group: () => groupView(research, group),
    round: () => roundView(research, group, roundIndex),
    trajectory: () =>
      trajectoryView(
        research,
        group,
        params.trajectoryId || trajectoryId(group, roundIndex, sessionKey),
      ),
  };
  const implied = params.trajectoryId ? "trajectory" : "roundIndex" in params ? "round" : "group";
  const { explorationGroupKey } = group;
  return fit({ note: CAUTION, explorationGroupKey, ...views[params.view ?? implied]() });
}
