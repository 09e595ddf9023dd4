import { asFailure, EXIT } from "../cli/failure.ts";
import { badOption, parseTime } from "../cli/options.ts";
import { count, whole } from "../present/figures.ts";
import { formatJson } from "../present/text.ts";
import { blocks, type Screen } from "../terminal/screen.ts";
import { audit, type AuditOptions } from "./audit.ts";
import type { Forecaster } from "./forecast.ts";
import { forecastLines } from "./forecast-report.ts";
import type { History } from "./history.ts";
import { auditJson, auditLines } from "./report.ts";

export interface AuditCommandOptions {
  agent?: string;
  since?: string;
  json?: boolean;
}

export interface AuditCommandDeps extends Pick<AuditOptions, "redact" | "disabledFor"> {
  history: History;
  forecaster: Forecaster;
  screen: Screen;
  timeZone: string;
  now(): number;
  stdout(text: string): void;
  stderr(text: string): void;
}

const PROGRESS_EVERY_MS = 2_000;

function agentsFor(agent: string | undefined, known: string[]): string[] {
  if (agent === undefined) return known;
  const id = agent.trim().toLowerCase();
  if (!known.includes(id)) throw badOption("--agent", agent, `one of ${known.join(", ")}`);
  return [id];
}

/** `openclaw fractal audit`. Findings do not change the exit code; history that cannot be read does. */
export async function runAuditCommand(
  options: AuditCommandOptions,
  { history, forecaster, screen, timeZone, now, stdout, stderr, ...checking }: AuditCommandDeps,
): Promise<number> {
  let shownAt = -Infinity;
  const onProgress: AuditOptions["onProgress"] = ({ done, total, turns }) => {
    if (now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = now();
    const soFar = turns > 0 ? `, after ${count(turns, "turn")}` : "";
    stderr(`Checking session ${whole(done + 1)} of ${whole(total)}${soFar}…\n`);
  };
  try {
    const since =
      options.since === undefined
        ? undefined
        : parseTime("--since", options.since, now(), timeZone);
    const agentIds = agentsFor(options.agent, history.agentIds);
    const tally = await audit(
      { ...history, agentIds },
      { ...checking, since, onProgress, zone: timeZone, onTurn: (past) => forecaster.add(past) },
    );
    const forecast = forecaster.result();
    stdout(
      options.json
        ? formatJson({ ...auditJson(tally), forecast })
        : `${blocks(auditLines(tally, since, screen, timeZone), tally.turns > 0 ? forecastLines(forecast, screen) : []).join("\n")}\n`,
    );
    return tally.sessions.unreadable > 0 ? EXIT.problems : EXIT.ok;
  } catch (error) {
    const { type, message } = asFailure(error);
    if (options.json) stdout(formatJson({ ok: false, error: { type, message } }));
    else stderr(`${screen.prose(message).join("\n")}\n`);
    return EXIT[type];
  }
}
