import { Type } from "@sinclair/typebox";
import type { Config } from "../../config/schema.ts";
import type { Api } from "../../host/sdk.ts";
import { privacyOf } from "../../host/session-keys.ts";
import { jsonTool } from "../json-tool.ts";
import { goalParams } from "./goals.ts";

export function registerTools(api: Api, { proactivity: config, exclude }: Config): void {
  const load = () => import("./tool-calls.ts");
  const goal = {
    name: "goal",
    label: "Goal",
    description:
      "Creates or changes a standing goal, which outlives this conversation and appears in briefing.",
    parameters: goalParams(),
  };
  const briefing = {
    name: "briefing",
    label: "Briefing",
    description:
      "Lists your standing goals, your recent unprompted actions, and commitments that you made and seem not to have kept. A commitment leaves the list once a goal's objective names its id.",
    parameters: Type.Object({}),
  };
  const cadence = {
    name: "set_cadence",
    label: "Set cadence",
    description:
      "Sets how often you wake to work on your standing goals. It replaces the earlier cadence.",
    parameters: Type.Object({
      schedule: Type.String({
        maxLength: 200,
        description: '"every 30m", a cron expression, or "off".',
      }),
      reasoning: Type.Optional(Type.String()),
    }),
  };
  api.registerTool(
    (caller) => [
      jsonTool(goal, async (params) => {
        const { hiddenAs } = privacyOf(api.runtime, { exclude }, caller);
        if (hiddenAs)
          throw new Error(`A goal is stored, so an ${hiddenAs} session cannot set one.`);
        return (await load()).goal(config, caller, params);
      }),
      jsonTool(briefing, async () => (await load()).briefing(config, caller)),
      jsonTool(cadence, async ({ schedule }) => (await load()).cadence(config, caller, schedule)),
    ],
    { names: [goal.name, briefing.name, cadence.name] },
  );
}
