import { randomUUID } from "node:crypto";
import { type Static, Type } from "@sinclair/typebox";
import { oneOf } from "../../config/fields.ts";
import type { Goal } from "./store.ts";

export const MAX_OPEN_GOALS = 100;
const MAX_GOALS = 1_000;

const text = (description: string) => Type.String({ maxLength: 8_000, description });

export const goalParams = () =>
  Type.Object({
    op: oneOf("create", "update", "reprioritize", "pause", "resume", "complete", "archive"),
    reasoning: text("Why you make this change."),
    goalId: Type.Optional(text("Needed for every op but create.")),
    title: Type.Optional(text("Needed for create.")),
    objective: Type.Optional(text("What the goal is for.")),
    doneCondition: Type.Optional(text("How you will know that it is reached.")),
    findings: Type.Optional(text("What you have learnt so far.")),
    nextActions: Type.Optional(text("What to do next.")),
    priority: Type.Optional(oneOf("low", "medium", "high", "critical")),
  });
export type GoalParams = Static<ReturnType<typeof goalParams>>;

const TEXT_FIELDS = ["title", "objective", "doneCondition", "findings", "nextActions"] as const;
const STATUS_AFTER = {
  pause: "paused",
  resume: "active",
  complete: "completed",
  archive: "archived",
} as const;

export const isOpen = ({ status }: Goal): boolean => status === "active" || status === "paused";

function create(goals: Goal[], params: GoalParams, entityId: string, time: string): Goal {
  if (!params.title?.trim()) throw new Error("create needs a title.");
  if (goals.filter(isOpen).length >= MAX_OPEN_GOALS) {
    throw new Error(`${MAX_OPEN_GOALS} goals are open. Complete or archive one first.`);
  }
  if (goals.length >= MAX_GOALS)
    goals.splice(
      goals.findIndex((goal) => !isOpen(goal)),
      1,
    );
  const goal: Goal = {
    id: randomUUID(),
    entityId,
    title: params.title,
    objective: params.objective ?? "",
    doneCondition: params.doneCondition ?? "",
    findings: params.findings ?? "",
    nextActions: params.nextActions ?? null,
    creationReasoning: params.reasoning,
    status: "active",
    priority: params.priority ?? "medium",
    lastWorkedAt: null,
    createdAt: time,
    updatedAt: time,
  };
  goals.push(goal);
  return goal;
}

/** Applies one call of the `goal` tool to the list. Throws an error meant for the model. */
export function changeGoal(goals: Goal[], params: GoalParams, entityId: string, now: number): Goal {
  const { op, goalId, priority } = params;
  const time = new Date(now).toISOString();
  if (op === "create") return create(goals, params, entityId, time);
  if (!goalId) throw new Error(`${op} needs a goalId.`);
  const goal = goals.find(({ id }) => id === goalId);
  if (!goal) throw new Error(`There is no goal ${goalId}. briefing lists the open ones.`);
  if (!isOpen(goal) && (op !== "archive" || goal.status === "archived")) {
    throw new Error(`Goal ${goalId} is ${goal.status} and cannot change. Create a new one.`);
  }
  if (op === "reprioritize" && !priority) throw new Error("reprioritize needs a priority.");
  if (op === "update") {
    if (params.title?.trim() === "") throw new Error("A title cannot be blank.");
    for (const field of TEXT_FIELDS) if (params[field] !== undefined) goal[field] = params[field];
  }
  if (op === "update" || op === "reprioritize") goal.priority = priority ?? goal.priority;
  else goal.status = STATUS_AFTER[op];
  goal.updatedAt = time;
  return goal;
}
