import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  limitsOf
} from "./chunk-24JVE6JF.js";
import {
  failureOf,
  whyUnreviewed
} from "./chunk-PH23LCLK.js";
import {
  clip
} from "./chunk-PM4MGTBD.js";
import {
  SWITCHED_OFF,
  causeOf,
  diskCommand,
  distinct,
  problem,
  setEntryCommand,
  shellWord
} from "./chunk-C25RYSFX.js";
import {
  ago,
  count
} from "./chunk-HKTUJFLL.js";
import {
  shownStatus
} from "./chunk-3MIAZ45A.js";
import {
  liveFileIn
} from "./chunk-G5INPQBG.js";
import {
  causeIn,
  isTurn
} from "./chunk-3AP7WWYE.js";
import {
  PLUGIN_ID
} from "./chunk-DZEABKA6.js";
import {
  agentOf
} from "./chunk-MDEWI74E.js";
import {
  hasCode,
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/surfaces/review-failure.ts
var MAX_ERROR_COLUMNS = 300;
function askModel({ agentId, sessionKey, model }) {
  const option = (name, value) => value ? ` --${name} ${shellWord(value)}` : "";
  return `openclaw infer model run${option("agent", agentId ?? agentOf(sessionKey))}${option("model", model)} --prompt Hello`;
}
function explain({ code, seconds = 0 }, row) {
  const thenAsk = (advice) => [
    `${advice} You can test whether the model answers now.`,
    askModel(row)
  ];
  switch (code) {
    case "timeout":
      return [
        "Give reviews more time.",
        setEntryCommand("config.triageTimeoutSeconds", Math.max(120, 2 * seconds))
      ];
    case "credentials":
      return [
        "The provider refused the credentials of the reviewer's model. Renew its key or sign in again.",
        "openclaw configure --section model"
      ];
    case "no-verdict":
      return ["If that goes on, set triageModel to a stronger model.", "openclaw models list"];
    case "balance":
      return thenAsk("The account's quota or balance is used up. Top it up, or set triageModel.");
    case "rate-limit":
      return thenAsk(
        "The provider is limiting requests. Wait, lower maxSpawnsPerHour, or set triageModel."
      );
    case "outage":
      return thenAsk(
        "The provider has trouble on its side. Wait, or set triageModel to another provider's model."
      );
    case "other":
      return thenAsk("Check the reviewer's model.");
  }
}
function reviewFailed(row, now) {
  const [advice, fix] = explain(row.errorCause ?? causeIn(row.error ?? ""), row);
  const by = row.model ? `, by ${row.model},` : "";
  const failure = clip(failureOf(row), MAX_ERROR_COLUMNS).replace(/\.?$/, ".");
  const cause = `The last review${by} failed ${ago(row.ts, now)}: ${failure} ${advice} The next review that succeeds clears this.`;
  return problem("review-failed", cause, fix);
}

// src/surfaces/doctor.ts
import fs from "node:fs";
import path from "node:path";
var MIN_HOST_VERSION = "2026.9.6";
var GRANTS = ["conversation-access", "model-override", "bad-model", "notes-blocked"];
var GRAVE = ["rules-not-utf8", "unknown-agent", "unknown-job", "duplicate-policy"];
var PER_POLICY = [...GRAVE, "model-override", "bad-model", "unknown-check"];
var RESTART = "openclaw gateway restart";
var SETUP = "openclaw fractal setup";
var CURED_BY_SETUP = ["not-enabled", "conversation-access", "model-override", "notes-blocked"];
var isGrave = ({ code }) => GRAVE.includes(code);
function checkWritable(dir) {
  let target = dir;
  while (!fs.existsSync(target)) target = path.dirname(target);
  try {
    fs.accessSync(target + path.sep, fs.constants.W_OK);
    fs.closeSync(fs.openSync(liveFileIn(dir), "r+"));
    return void 0;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return void 0;
    const failure = messageOf(error);
    return problem(
      "state-unwritable",
      `Cannot write to ${dir} (${failure}).`,
      diskCommand(target, failure)
    );
  }
}
function gatewayProblem({
  absence,
  gatewayVersion,
  local
}) {
  if (absence === "down") {
    return problem(
      "gateway-down",
      'The gateway is not running. If it is not installed as a service, use "openclaw gateway run".',
      "openclaw gateway start"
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
  return void 0;
}
function unknownShapes(rows) {
  const affected = rows.filter((row) => row.unknownShapes?.length);
  if (affected.length === 0) return void 0;
  const byName = Map.groupBy(
    affected.flatMap((row) => row.unknownShapes ?? []),
    (name) => name
  );
  const names = [...byName].map(([name, { length }]) => `${name} (${length})`).join(", ");
  const cause = `${affected.length} of the last ${count(rows.length, "turn")} held something that this plugin cannot read: ${names}. Most checks passed over those turns. A newer version may read them.`;
  return problem("unknown-shape", cause, `openclaw plugins update ${PLUGIN_ID}`);
}
function riskyTurnsLost(rows) {
  const lost = rows.filter(({ risky, skipReason }) => risky && skipReason === "superseded").length;
  const cause = `${count(lost, "risky turn")} got no review, because a newer turn took the waiting place. The setting below keeps a risky turn's place against one that is not.`;
  return lost > 0 ? problem("risky-superseded", cause, setEntryCommand("config.supersede", "risky")) : void 0;
}
function withoutUnapplied({ status, local }) {
  const reported = status?.problems ?? [];
  if (!local?.isEnabled) return reported;
  const current = reported.filter(
    ({ code }) => !GRANTS.includes(code) || local.problems.some((each) => each.code === code)
  );
  if (status?.enabled && current.length === reported.length) return reported;
  const cause = "The gateway has not applied the plugin's latest config.";
  return [...current, problem("restart-needed", cause, RESTART)];
}
function diagnose(seen) {
  const { status, local, now } = seen;
  const last = seen.recentRows.find(isTurn);
  const isOff = local ? !local.isEnabled : status?.enabled === false;
  const found = [
    isOff && SWITCHED_OFF,
    ...local?.problems ?? [],
    status?.suspended && !status.problems.some(({ code }) => code === "control-unreadable") && problem(
      "suspended",
      `Reviews are suspended (${status.suspendReason}).`,
      "openclaw fractal resume"
    ),
    ...withoutUnapplied(seen),
    ...(seen.policyProblems ?? []).filter(isGrave),
    local && checkWritable(local.dir),
    gatewayProblem(seen)
  ].filter((each) => typeof each === "object");
  const problems = distinct(
    found,
    ({ code, message }) => PER_POLICY.includes(code) ? message : code
  ).map(
    (each) => local && isOff && CURED_BY_SETUP.includes(each.code) ? problem(each.code, causeOf(each), SETUP) : each
  );
  if (problems.length === 0 && !status?.lastTurnAt) {
    const cause = "Everything is set up, but no turn has been seen yet. Talk to your agent, in any chat or from here.";
    const agent = shellWord(local?.agentId ?? "main");
    problems.push(problem("no-turn", cause, `openclaw agent --agent ${agent} --message Hello`));
  }
  if (problems.length === 0 && last?.error && status?.queue.depth === 0) {
    problems.push(reviewFailed(last, now));
  }
  const why = last && whyUnreviewed(last);
  const notes = [
    last && !problems.some(({ code }) => code === "review-failed") && `The last row, ${ago(last.ts, now)}, is ${shownStatus(last)}${why ? `, with no review: ${why}` : ""}`.replace(
      /\.?$/,
      "."
    ),
    !seen.absence && status?.queue.depth && "A turn is waiting for its row. Watch with: openclaw fractal feed --follow",
    ...limitsOf(local?.correct),
    !local && "This gateway's config and files were not checked. For that, run doctor on its machine."
  ].filter((note) => typeof note === "string");
  const warnings = [
    // Only a warning: the host loads a plugin that has a config entry even if the allowlist omits it.
    local?.notAllowed && !problems.includes(local.notAllowed) && local.notAllowed,
    unknownShapes(seen.recentRows.filter(isTurn)),
    ...(seen.policyProblems ?? []).filter((each) => !isGrave(each)),
    local?.supersede !== "risky" && riskyTurnsLost(seen.recentRows)
  ].filter((each) => typeof each === "object");
  return { ok: problems.length === 0, problems, warnings, notes };
}

export {
  reviewFailed,
  SETUP,
  isGrave,
  gatewayProblem,
  diagnose
};
