import { type Static, Type } from "@sinclair/typebox";
import { type Declarations, optional, setting } from "./fields.ts";

const seconds = Type.Number({ exclusiveMinimum: 0 });
const count = Type.Number({ minimum: 0 });

export const ProactivitySchema = Type.Object(
  {
    enabled: setting(Type.Boolean(), false, "Enabled", "Turns the module on."),
    perTickCap: setting(
      count,
      5,
      "Actions per tick",
      "Unprompted messages and governed tool calls allowed within one tick. Further messages wait.",
    ),
    tickSeconds: setting(seconds, 60, "Tick length", "The seconds over which the cap counts."),
    recentContactThreshold: setting(
      count,
      3,
      "Recent contacts",
      "Actions allowed for one recipient or tool within the recent window. Further messages wait.",
    ),
    recentSeconds: optional(
      seconds,
      "Recent window",
      "The seconds over which contacts count and a repeat is a duplicate. Unset means five ticks.",
    ),
    governedTools: setting(
      Type.Array(Type.String()),
      [],
      "Governed tools",
      "Exact names of the tools that the limits also apply to.",
    ),
    dryRun: setting(
      Type.Boolean(),
      false,
      "Dry run",
      "Holds each governed action until the owner approves it. Replies still go out.",
    ),
    failClosed: setting(
      Type.Boolean(),
      false,
      "Fail closed",
      "Denies a governed action that cannot be checked, instead of allowing it.",
    ),
    sessionKey: optional(
      Type.String(),
      "Tick session",
      "The session in which scheduled ticks run. Unset means a fresh one each time.",
    ),
    entityId: setting(Type.String(), "openclaw", "Entity id", "Stamped on new goals."),
    dbPath: setting(
      Type.String({ minLength: 1 }),
      "proactivity.json",
      "Store",
      "The file of goals and audit rows. A relative path starts at OpenClaw's state directory.",
    ),
  },
  {
    additionalProperties: false,
    default: {},
    title: "Proactivity governance",
    description: "Goals, a cadence, and limits on unprompted actions.",
  },
);

export type ProactivityConfig = Static<typeof ProactivitySchema>;

const profiles = ["coding", "messaging"];

export const proactivityDeclarations: Declarations = {
  tools: {
    goal: { profiles, sideEffecting: true },
    briefing: { profiles, replaySafe: true },
    set_cadence: { profiles, sideEffecting: true },
  },
  slashCommands: ["proactivity"],
  contracts: { agentToolResultMiddleware: ["openclaw", "codex"] },
};
