import fs from "node:fs";
import { Type } from "@sinclair/typebox";
import type { Config } from "../../config/schema.ts";
import { messageOf } from "../../errors.ts";
import { withoutForgotten } from "../../host/hooks/forgotten-turns.ts";
import { readAttempt } from "../../host/hooks/runs.ts";
import { isLane } from "../../host/lane/identity.ts";
import { type Api, dataDir, loggerOf } from "../../host/sdk.ts";
import { privacyOf } from "../../host/session-keys.ts";
import { isGroup } from "../../sessions.ts";
import { jsonTool } from "../json-tool.ts";
import { originalDir } from "./directories.ts";

const PROBLEMS_NOTE =
  "This call succeeded. The problems are earlier ones, of the module that stores artifacts.";
/** A group's members see a command's reply, and can ask the agent about a tool's result. */
const NOT_IN_GROUPS =
  "Artifacts hold other conversations, so they are not shown in a group. Ask in a direct chat.";

/** Moves our stored artifacts out of the workspace, whether or not the module is on. */
export function registerArtifactMove(api: Api, { sidecar }: Config): void {
  if (sidecar.artifactsDir || !fs.existsSync(originalDir())) return;
  let stop: (() => Promise<void>) | undefined;
  api.registerService({
    id: "fractal-sidecar-move",
    async start({ serviceHealth }) {
      const { moveOutOfWorkspace } = await import("./move.ts");
      const stopping = new AbortController();
      const moving = moveOutOfWorkspace(loggerOf(api), serviceHealth, stopping.signal);
      stop = () => {
        stopping.abort();
        return moving;
      };
    },
    stop: () => stop?.(),
  });
}

export function registerSidecar(api: Api, { sidecar: config, exclude }: Config): void {
  const log = loggerOf(api);
  const load = async () => new (await import("./sidecar.ts")).Sidecar(config, log);

  const report = (error: unknown) =>
    log.error(`Could not store a turn's artifact: ${messageOf(error)}`);

  api.on("agent_end", async (event, context) => {
    const { durationMs } = event;
    try {
      const run = { ...context, runId: context.runId ?? event.runId };
      if (!config.enabled || isLane(run) || event.messages.length === 0) return;
      const { hiddenAs, spawnedBy } = privacyOf(api.runtime, { exclude }, run);
      const attempt =
        !hiddenAs && withoutForgotten(api.runtime, dataDir(), event, { ...run, spawnedBy });
      if (!attempt) return;
      // Read before any wait, while the history is still this attempt's.
      await readAttempt("sidecar", attempt, run, (turn) =>
        load()
          .then((sidecar) => sidecar.record(turn, { ...run, durationMs }))
          .catch(report),
      );
    } catch (error) {
      report(error);
    }
  });

  let stop: (() => Promise<void>) | undefined;
  api.registerService({
    id: "fractal-sidecar",
    async start(context) {
      const { startService } = await import("./service.ts");
      stop = startService(api, config, context.serviceHealth);
    },
    stop: () => stop?.(),
  });

  const tools = [
    jsonTool(
      {
        name: "sidecar_list_artifacts",
        label: "List turn artifacts",
        description: "Lists the stored records of finished turns, newest first.",
        parameters: Type.Object({
          count: Type.Optional(
            Type.Number({ minimum: 1, description: "Default 10, at most 100." }),
          ),
        }),
      },
      async ({ count = 10 }) => {
        const listing = (await load()).list(count);
        return listing.problems.length > 0 ? { note: PROBLEMS_NOTE, ...listing } : listing;
      },
    ),
    jsonTool(
      {
        name: "sidecar_read_artifact",
        label: "Read a turn artifact",
        description:
          "Returns the stored record of one finished turn. A long one has several pages.",
        parameters: Type.Object({
          filename: Type.String({ description: "As sidecar_list_artifacts gives it." }),
          page: Type.Optional(Type.Integer({ minimum: 1 })),
        }),
      },
      async ({ filename, page }) => (await load()).read(filename, page),
    ),
  ];
  // Artifacts span conversations, so nobody but the owner is offered them.
  for (const tool of tools) {
    api.registerTool(
      ({ senderIsOwner, sessionKey }) => (senderIsOwner && !isGroup(sessionKey) ? tool : null),
      { name: tool.name },
    );
  }

  for (const [name, description] of [
    ["sidecar-artifacts", "List the newest turn artifacts"],
    ["sidecar-read", "Show one turn artifact"],
  ] as const) {
    api.registerCommand({
      name,
      description,
      acceptsArgs: true,
      requiredScopes: ["operator.admin"],
      async handler({ args = "", sessionKey }) {
        if (isGroup(sessionKey)) return { text: NOT_IN_GROUPS };
        const { answer } = await import("./commands.ts");
        return { text: await answer(await load(), name, args) };
      },
    });
  }
}
