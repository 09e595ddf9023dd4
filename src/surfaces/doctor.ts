import fs from "node:fs";
import path from "node:path";
import type { Way } from "../config/schema.ts";
import { hasCode, messageOf } from "../errors.ts";
import { PLUGIN_ID } from "../identity.ts";
import { liveFileIn } from "../ledger/files.ts";
import { isTurn, type Row } from "../ledger/row.ts";
import { shownStatus } from "../ledger/traits.ts";
import type { Absence } from "./cli/client.ts";
import { limitsOf } from "./present/corrections.ts";
import { ago, count } from "./present/figures.ts";
import { whyUnreviewed } from "./present/rows.ts";
import {
  causeOf,
  diskCommand,
  distinct,
  type Problem,
  problem,
  setEntryCommand,
  shellWord,
  SWITCHED_OFF,
} from "./problem.ts";
import { reviewFailed } from "./review-failure.ts";
import type { Status } from "./status.ts";

export const MIN_HOST_VERSION = "2026.9.6";
const GRANTS = ["conversation-access", "model-override", "bad-model", "notes-blocked"];
const GRAVE = ["rules-not-utf8", "unknown-agent", "unknown-job", "duplicate-policy"];
/** Several policies may each have one of these. Any other code is named once. */
const PER_POLICY = [...GRAVE, "model-override", "bad-model", "unknown-check"];
const RESTART = "openclaw gateway restart";
export const SETUP = "openclaw fractal setup";
/** What `setup` cures as it switches the plugin on. */
const CURED_BY_SETUP = ["not-enabled", "conversation-access", "model-override", "notes-blocked"];

export interface Observations {
  /** Undefined if another machine's gateway has not loaded the plugin. */
  status?: Status;
  /** Newest first. */
  recentRows: Row[];
  absence?: Absence;
  gatewayVersion?: string;
  /** What only the gateway's own machine can see. */
  local?: {
    dir: string;
    isEnabled: boolean;
    agentId: string;
    problems: Problem[];
    notAllowed?: Problem;
    supersede?: string;
    correct?: Way[];
    /** Holds the policies against the agents, their files of rules and, if the gateway is up, the jobs. */
    checkPolicies?(isUp: boolean): Promise<Problem[]>;
  };
  policyProblems?: Problem[];
  now: number;
}

export interface Diagnosis {
  ok: boolean;
  problems: Problem[];
  /** Worth fixing, but they do not stop reviews, and leave `ok` true. */
  warnings: Problem[];
  notes: string[];
}

/** Whether a fault in a policy is a problem and not a warning. A missing file or a shared name may be intended. */
export const isGrave = ({ code }: Problem): boolean => GRAVE.includes(code);

/** Tests the directory now. The service finds out only when a write fails. */
function checkWritable(dir: string): Problem | undefined {
  let target = dir;
  while (!fs.existsSync(target)) target = path.dirname(target);
  try {
    fs.accessSync(target + path.sep, fs.constants.W_OK);
    fs.closeSync(fs.openSync(liveFileIn(dir), "r+"));
    return undefined;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    const failure = messageOf(error);
    return problem(
      "state-unwritable",
      `Cannot write to ${dir} (${failure}).`,
      diskCommand(target, failure),
    );
  }
}

export function gatewayProblem({
  absence,
  gatewayVersion,
  local,
}: Partial<Observations>): Problem | undefined {
  if (absence === "down") {
    return problem(
      "gateway-down",
      'The gateway is not running. If it is not installed as a service, use "openclaw gateway run".',
      "openclaw gateway start",
    );
  }
  if (absence === "silent")
    return problem("gateway-silent", "The gateway does not answer.", RESTART);
  const release = gatewayVersion?.match(/^\d+\.\d+\.\d+/)?.[0];
  if (release && release.localeCompare(MIN_HOST_VERSION, "en", { numeric: true }) < 0) {
    const cause = `The gateway runs OpenClaw ${gatewayVersion}, and the plugin needs ${MIN_HOST_VERSION} or later.`;
    return problem("host-too-old", cause, `openclaw update && ${RESTART}`);
  }
  if (absence === "no-plugin") {
    if (local?.notAllowed) return local.notAllowed;
    const cause = `The gateway has not loaded the plugin. If a restart does not help, "openclaw plugins inspect ${PLUGIN_ID} --runtime" on its machine says why.`;
    return problem("not-loaded", cause, RESTART);
  }
  return undefined;
}

function unknownShapes(rows: Row[]): Problem | undefined {
  const affected = rows.filter((row) => row.unknownShapes?.length);
  if (affected.length === 0) return undefined;
  const byName = Map.groupBy(
    affected.flatMap((row) => row.unknownShapes ?? []),
    (name) => name,
  );
  const names = [...byName].map(([name, { length }]) => `${name} (${length})`).join(", ");
  const cause = `${affected.length} of the last ${count(rows.length, "turn")} held something that this plugin cannot read: ${names}. Most checks passed over those turns. A newer version may read them.`;
  return problem("unknown-shape", cause, `openclaw plugins update ${PLUGIN_ID}`);
}

function riskyTurnsLost(rows: Row[]): Problem | undefined {
  const lost = rows.filter(({ risky, skipReason }) => risky && skipReason === "superseded").length;
  const cause = `${count(lost, "risky turn")} got no review, because a newer turn took the waiting place. The setting below keeps a risky turn's place against one that is not.`;
  return lost > 0
    ? problem("risky-superseded", cause, setEntryCommand("config.supersede", "risky"))
    : undefined;
}

/**
 * The gateway's problems. If it still reports one that the saved config has fixed, `restart-needed`
 * takes its place: the host may refuse to reload a busy plugin.
 */
function withoutUnapplied({ status, local }: Observations): Problem[] {
  const reported = status?.problems ?? [];
  if (!local?.isEnabled) return reported;
  const current = reported.filter(
    ({ code }) => !GRANTS.includes(code) || local.problems.some((each) => each.code === code),
  );
  if (status?.enabled && current.length === reported.length) return reported;
  const cause = "The gateway has not applied the plugin's latest config.";
  return [...current, problem("restart-needed", cause, RESTART)];
}

/** Why nothing is happening: every cause at once, in the order in which to fix them. */
export function diagnose(seen: Observations): Diagnosis {
  const { status, local, now } = seen;
  const last = seen.recentRows.find(isTurn);
  const isOff = local ? !local.isEnabled : status?.enabled === false;
  const found = [
    isOff && SWITCHED_OFF,
    ...(local?.problems ?? []),
    status?.suspended &&
      !status.problems.some(({ code }) => code === "control-unreadable") &&
      problem(
        "suspended",
        `Reviews are suspended (${status.suspendReason}).`,
        "openclaw fractal resume",
      ),
    ...withoutUnapplied(seen),
    ...(seen.policyProblems ?? []).filter(isGrave),
    local && checkWritable(local.dir),
    gatewayProblem(seen),
  ].filter((each) => typeof each === "object");
  const problems = distinct(found, ({ code, message }) =>
    PER_POLICY.includes(code) ? message : code,
  ).map((each) =>
    local && isOff && CURED_BY_SETUP.includes(each.code)
      ? problem(each.code, causeOf(each), SETUP)
      : each,
  );

  if (problems.length === 0 && !status?.lastTurnAt) {
    const cause =
      "Everything is set up, but no turn has been seen yet. Talk to your agent, in any chat or from here.";
    const agent = shellWord(local?.agentId ?? "main");
    problems.push(problem("no-turn", cause, `openclaw agent --agent ${agent} --message Hello`));
  }
  if (problems.length === 0 && last?.error && status?.queue.depth === 0) {
    problems.push(reviewFailed(last, now));
  }
  const why = last && whyUnreviewed(last);
  const notes = [
    last &&
      !problems.some(({ code }) => code === "review-failed") &&
      `The last row, ${ago(last.ts, now)}, is ${shownStatus(last)}${why ? `, with no review: ${why}` : ""}`.replace(
        /\.?$/,
        ".",
      ),
    !seen.absence &&
      status?.queue.depth &&
      "A turn is waiting for its row. Watch with: openclaw fractal feed --follow",
    ...limitsOf(local?.correct),
    !local &&
      "This gateway's config and files were not checked. For that, run doctor on its machine.",
  ].filter((note) => typeof note === "string");
  const warnings = [
    // Only a warning: the host loads a plugin that has a config entry even if the allowlist omits it.
    local?.notAllowed && !problems.includes(local.notAllowed) && local.notAllowed,
    unknownShapes(seen.recentRows.filter(isTurn)),
    ...(seen.policyProblems ?? []).filter((each) => !isGrave(each)),
    local?.supersede !== "risky" && riskyTurnsLost(seen.recentRows),
  ].filter((each) => typeof each === "object");
  return { ok: problems.length === 0, problems, warnings, notes };
}
