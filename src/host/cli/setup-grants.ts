import type { Config } from "../../config/schema.ts";
import { PLUGIN_ID } from "../../identity.ts";
import { inEntry } from "../../surfaces/setup/changes.ts";
import type { Change } from "../../surfaces/setup/host.ts";
import { entryIn, missingFromAllowlist, missingGrants } from "../grants.ts";
import type { HostConfig } from "../sdk.ts";

/** By the code of the problem that it cures. The `subagent` grant serves both kinds of reviewer. */
const GRANTS = [
  ["conversation-access", "hooks", "allowConversationAccess"],
  ["model-override", "subagent", "allowModelOverride"],
  ["notes-blocked", "hooks", "allowPromptInjection"],
] as const;

/** The changes to the host's config that these settings need, and no others. None is ever taken away. */
export function grantsFor(host: HostConfig, config: Config): Change[] {
  const entry = entryIn(host);
  const missing = missingGrants(host, config).map(({ code }) => code);
  const changes: Change[] = GRANTS.filter(([code]) => missing.includes(code)).map(
    ([, group, name]) => ({
      path: inEntry(group, name),
      from: (entry[group] as Record<string, unknown> | undefined)?.[name],
      to: true,
    }),
  );
  const append = (path: string[], from: string[], item: string) =>
    changes.push({ path, from, to: [...from, item] });

  const models = entry.subagent?.allowedModels;
  const model = config.review === "never" ? undefined : config.triageModel;
  if (model && models && !models.includes("*") && !models.includes(model))
    append(inEntry("subagent", "allowedModels"), models, model);
  if (missingFromAllowlist(host))
    append(["plugins", "allow"], host.plugins?.allow ?? [], PLUGIN_ID);
  return changes;
}
