import type { TSchema } from "@sinclair/typebox";
import {
  CLI_COMMAND,
  ENTRY_PATH,
  PLUGIN_DESCRIPTION,
  PLUGIN_ID,
  PLUGIN_NAME,
} from "../identity.ts";
import { proactivityDeclarations } from "./proactivity.ts";
import { retracDeclarations } from "./retrac.ts";
import { ConfigSchema } from "./schema.ts";
import { sidecarDeclarations } from "./sidecar.ts";

const companions = {
  sidecar: sidecarDeclarations,
  proactivity: proactivityDeclarations,
  retrac: retracDeclarations,
};
const modules = Object.values(companions);
/**
 * Each tool's `configSignals` tells the host which setting enables it. Without that, the host loads
 * another copy of the plugin to look for the tools of a module that is off.
 */
const toolMetadata = Object.fromEntries(
  Object.entries(companions).flatMap(([key, { tools }]) => {
    const configSignals = [{ rootPath: `${ENTRY_PATH}.config.${key}`, required: ["enabled"] }];
    return Object.entries(tools).map(([name, metadata]) => [name, { ...metadata, configSignals }]);
  }),
);

function uiHints(schema: TSchema, prefix = ""): [string, object][] {
  return Object.entries<TSchema>(schema.properties ?? {}).flatMap(([key, field]) => [
    [prefix + key, { label: field.title, help: field.description, advanced: field.deprecated }],
    ...uiHints(field, `${prefix}${key}.`),
  ]);
}

/** Users may leave out any key that has a default. */
function withoutRequiredDefaults(schema: TSchema): TSchema {
  if (!schema.properties) return schema;
  const fields = Object.entries<TSchema>(schema.properties);
  const required = (schema.required as string[] | undefined)?.filter(
    (key) => schema.properties[key].default === undefined,
  );
  return {
    ...schema,
    // With a default, the host would fill in an unconfigured module, and its `configSignals` would then match.
    default: undefined,
    required: required?.length ? required : undefined,
    properties: Object.fromEntries(
      fields.map(([key, field]) => [key, withoutRequiredDefaults(field)]),
    ),
  };
}

/** The content of `openclaw.plugin.json`, which `npm run build` writes. */
export const manifest = {
  id: PLUGIN_ID,
  name: PLUGIN_NAME,
  description: PLUGIN_DESCRIPTION,
  activation: { onStartup: true, onCommands: [CLI_COMMAND.name] },
  cliCommands: [CLI_COMMAND],
  commandAliases: [
    { name: CLI_COMMAND.name, kind: "runtime-slash", cliCommand: CLI_COMMAND.name },
    ...modules
      .flatMap(({ slashCommands = [] }) => slashCommands)
      .map((name) => ({ name, kind: "runtime-slash" })),
  ],
  contracts: {
    tools: Object.keys(toolMetadata),
    // To ask the host which sessions the caller of an RPC or a page may see.
    gatewayMethodDispatch: ["authenticated-request"],
    ...Object.fromEntries(modules.flatMap(({ contracts = {} }) => Object.entries(contracts))),
  },
  toolMetadata,
  configSchema: withoutRequiredDefaults(ConfigSchema),
  uiHints: Object.fromEntries(uiHints(ConfigSchema)),
};
