import { asFailure, EXIT, Failure } from "../cli/failure.ts";
import { badOption, parseTime } from "../cli/options.ts";
import type { Spender } from "../cli/spender.ts";
import { count, whole } from "../present/figures.ts";
import { formatJson } from "../present/text.ts";
import { blocks, type Screen } from "../terminal/screen.ts";
import { audit, type AuditOptions } from "./audit.ts";
import type { Backlog } from "./backlog.ts";
import type { Forecaster } from "./forecast.ts";
import { forecastLines } from "./forecast-report.ts";
import type { History } from "./history.ts";
import { auditJson, auditLines } from "./report.ts";
import { reviewBacklog } from "./review.ts";
import { reviewJson, reviewLines } from "./review-report.ts";

export interface AuditCommandOptions {
  agent?: string;
  since?: string;
  json?: boolean;
  review?: boolean;
  maxUsd?: string;
}

export interface AuditCommandDeps extends Pick<AuditOptions, "redact" | "disabledFor"> {
  history: History;
  forecaster: Forecaster;
  /** Called only for `--review`. */
  openReview(): { backlog: Backlog; spender: Spender };
  screen: Screen;
  timeZone: string;
  now(): number;
  stdout(text: string): void;
  stderr(text: string): void;
}

const PROGRESS_EVERY_MS = 2_000;
const EXIT_ON_SIGINT = 130;

function agentsFor(agent: string | undefined, known: string[]): string[] {
  if (agent === undefined) return known;
  const id = agent.trim().toLowerCase();
  if (!known.includes(id)) throw badOption("--agent", agent, `one of ${known.join(", ")}`);
  return [id];
}

function limitOf({ maxUsd, review }: AuditCommandOptions): number | undefined {
  if (maxUsd === undefined) return undefined;
  if (!review)
    throw new Failure("usage", "--max-usd limits --review. Without that, nothing is spent.");
  if (!/^\d*\.?\d+$/.test(maxUsd))
    throw badOption("--max-usd", maxUsd, "dollars, such as 2 or 0.50");
  return Number(maxUsd);
}

/** `openclaw fractal audit`. Findings do not change the exit code; unreadable history and failed reviews do. */
export async function runAuditCommand(
  options: AuditCommandOptions,
  {
    history,
    forecaster,
    openReview,
    screen,
    timeZone,
    now,
    stdout,
    stderr,
    ...checking
  }: AuditCommandDeps,
): Promise<number> {
  let shownAt = -Infinity;
  const show = (line: string) => {
    if (now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = now();
    stderr(`${line}\n`);
  };
  const onProgress: AuditOptions["onProgress"] = ({ done, total, turns }) => {
    const soFar = turns > 0 ? `, after ${count(turns, "turn")}` : "";
    show(`Checking session ${whole(done + 1)} of ${whole(total)}${soFar}…`);
  };
  try {
    const since =
      options.since === undefined
        ? undefined
        : parseTime("--since", options.since, now(), timeZone);
    const agentIds = agentsFor(options.agent, history.agentIds);
    const maxUsd = limitOf(options);
    const review = options.review ? openReview() : undefined;
    const tally = await audit(
      { ...history, agentIds },
      {
        ...checking,
        since,
        zone: timeZone,
        onProgress,
        async onTurn(past) {
          await forecaster.add(past);
          await review?.backlog.add(past);
        },
      },
    );
    const forecast = forecaster.result();
    const json = { ...auditJson(tally), forecast };
    const print = (data: object, lines: string[]) =>
      stdout(options.json ? formatJson(data) : `${lines.join("\n")}\n`);
    const code = tally.sessions.unreadable > 0 ? EXIT.problems : EXIT.ok;
    if (!review) {
      const cost = tally.turns > 0 ? forecastLines(forecast, screen) : [];
      print(json, blocks(auditLines(tally, since, screen, timeZone), cost));
      return code;
    }
    const { backlog, spender } = review;
    shownAt = -Infinity;
    const run = await reviewBacklog(backlog, { spender, maxUsd, onProgress: show });
    print(
      { ...json, review: reviewJson(backlog, run) },
      reviewLines(tally, backlog, run, screen, timeZone),
    );
    if (run.stopped?.by === "interrupt") return EXIT_ON_SIGINT;
    return run.failed > 0 || run.stopped?.by === "refusal" ? EXIT.problems : code;
  } catch (error) {
    const { type, message } = asFailure(error);
    if (options.json) stdout(formatJson({ ok: false, error: { type, message } }));
    else stderr(`${screen.failure(message).join("\n")}\n`);
    return EXIT[type];
  }
}
