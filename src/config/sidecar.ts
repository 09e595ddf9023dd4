import { type Static, Type } from "@sinclair/typebox";
import { type Declarations, optional, setting } from "./fields.ts";

export const SidecarSchema = Type.Object(
  {
    enabled: setting(Type.Boolean(), false, "Enabled", "Turns the module on."),
    artifactsDir: optional(
      Type.String({ minLength: 1 }),
      "Artifacts directory",
      "Where artifacts are kept. A relative path starts at OpenClaw's state directory. Unset means data/fractal/artifacts.",
    ),
    retentionDays: setting(
      Type.Number({ minimum: 0 }),
      30,
      "Days to keep",
      "Older artifacts of this plugin's are deleted. 0 sets no limit of age.",
    ),
    maxArtifacts: setting(
      Type.Integer({ minimum: 1 }),
      10_000,
      "Artifacts to keep",
      "Beyond this number, the oldest artifacts of this plugin's are deleted.",
    ),
    digesterScript: optional(
      Type.String(),
      "Digester script",
      "Runs after each turn, with the artifact as JSON on standard input.",
    ),
    digesterTimeoutSeconds: setting(
      Type.Number({ exclusiveMinimum: 0, maximum: 86_400 }),
      60,
      "Digester timeout",
      "Seconds after which the digester is killed.",
    ),
  },
  {
    additionalProperties: false,
    default: {},
    title: "Turn artifacts",
    description: "One JSON file per finished turn.",
  },
);

export type SidecarConfig = Static<typeof SidecarSchema>;

const reader = { profiles: ["coding", "messaging"], replaySafe: true };

export const sidecarDeclarations: Declarations = {
  tools: { sidecar_list_artifacts: reader, sidecar_read_artifact: reader },
  slashCommands: ["sidecar-artifacts", "sidecar-read"],
};
