import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  readEvidence
} from "./chunk-5DFMV2GD.js";
import {
  fingerprintOf
} from "./chunk-DIY5C6TO.js";
import {
  GAPS
} from "./chunk-YQDAMSAZ.js";
import {
  outcomeOf
} from "./chunk-HYYHILGU.js";
import {
  appendDismissal,
  readDismissals
} from "./chunk-SWP5ZGTB.js";
import {
  UNPROVEN,
  isTurn,
  isUnproven,
  standingIn
} from "./chunk-CCRM6ZR5.js";
import {
  agentOf
} from "./chunk-DNHGPNIC.js";
import {
  ZodBigInt,
  ZodBoolean,
  ZodDate,
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  ZodNumber,
  ZodString,
  _coercedBigint,
  _coercedBoolean,
  _coercedDate,
  _coercedNumber,
  _coercedString,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime
} from "./chunk-YOPSHE3B.js";
import {
  __export
} from "./chunk-UOFCCHBS.js";

// src/digest/story.ts
var withoutName = (args) => /^"(?:command|path)": " ?((?:(?!", ")[^])*)"$/.exec(args)?.[1] ?? args;
function storyOf(digest) {
  const story = { ask: "", calls: [], answer: "" };
  const [, ...pieces] = digest.replace(/⟦cut(?: \d+)?⟧/g, "\u2026").split(/⟦([^⟧]*)⟧/);
  for (let index = 0; index < pieces.length; index += 2) {
    const [label = "", text = "", next = "", nextText = ""] = pieces.slice(index, index + 4).map((piece) => piece.trim());
    const [, number2, tool] = /^call (\d+): (.*)/.exec(label) ?? [];
    const [, omitted] = /^cut: (\d+) of the/.exec(label) ?? [];
    if (tool) {
      story.calls.push({
        number: Number(number2),
        tool,
        args: withoutName(text),
        outcome: next,
        isOk: /^ok\b/.test(next),
        result: nextText
      });
    } else if (omitted) story.omitted = { count: Number(omitted), brief: text };
    else if (/^ask\b/.test(label)) story.ask = text;
    else if (label === "said between calls") story.remarks = text;
    else if (label === "final answer") story.answer = text;
    else if (/^the (?:turn|agent) /.test(label))
      Object.assign(story, { answer: text, ending: label.replace(/;.*/, "") });
  }
  return story;
}

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint,
  boolean: () => boolean,
  date: () => date2,
  number: () => number,
  string: () => string
});
function string(params) {
  return _coercedString(ZodString, params);
}
function number(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/surfaces/findings.ts
var NoMatch = class extends Error {
};
var dismissalsOrNone = (dir) => readDismissals(dir).catch(() => /* @__PURE__ */ new Map());
function withDismissals(row, dismissals) {
  const findings = row.findings.map((finding) => {
    const found = dismissals.get(finding.id);
    if (!found) return finding;
    return { ...finding, dismissed: { as: found.as, note: found.note, ts: found.ts } };
  });
  return { ...row, findings };
}
async function inFull({ ledger, setting }, row) {
  const shown = withDismissals(row, await dismissalsOrNone(ledger.dir));
  shown.link = setting?.linkTo(row.sessionKey);
  const digest = row.forgotten ? void 0 : readEvidence(ledger.dir, row.parentRunId);
  if (digest) shown.story = storyOf(digest);
  const [answer] = row.corrections ? await ledger.feed({ corrects: row.parentRunId, limit: 1 }) : [];
  if (answer) shown.answeredBy = { runId: answer.parentRunId, recheck: answer.recheck };
  return shown;
}
async function findRow(ledger, id) {
  const [row, other] = await ledger.query("find", id);
  if (!row) throw new NoMatch(`No run or finding has the id ${id}.`);
  if (!other) return row;
  throw new NoMatch(
    `${id} fits several runs, such as ${row.parentRunId} and ${other.parentRunId}.`
  );
}
async function dismiss(ledger, request, now) {
  const row = await findRow(ledger, request.findingId);
  const finding = row.findings.find(({ id }) => id === request.findingId);
  if (!finding) {
    const ids = row.findings.map(({ id }) => id).join(", ");
    throw new NoMatch(
      `${request.findingId} is a run, not a finding. Its findings: ${ids || "none"}.`
    );
  }
  const record = { ts: new Date(now).toISOString(), runId: row.parentRunId, ...request };
  await appendDismissal(ledger.dir, { ...record, fingerprint: fingerprintOf(finding) });
  return { ...record, claim: finding.claim };
}

// src/surfaces/present/rows.ts
var shownStatus = (row) => isUnproven(row) ? UNPROVEN : row.status;
var shownOutcome = (row) => outcomeOf(row, (id) => row.findings.find((finding) => finding.id === id)?.dismissed?.as);
var titleOf = (outcome) => outcome.charAt(0).toUpperCase() + outcome.slice(1).replace("-", " ");
function failureOf({ error = "" }) {
  const message = /\{"status":\d+,[^{]*?"message":"([^"]+)"/.exec(error)?.[1];
  if (message) return message;
  const parts = [...new Set(error.replace(/^The review failed: /, "").split(" | "))];
  return parts.filter((part) => !parts.some((other) => other !== part && other.includes(part))).join(": ");
}
var SKIPS = new Map(
  Object.entries({
    policy: "left out by the review setting",
    trigger: "left out by skipTriggers",
    superseded: "a newer turn took its place",
    budget: "the hour's reviews were spent, or kept for risky turns",
    quota: "held back by dailyTokenBudget",
    incognito: "an incognito turn",
    excluded: "left out by exclude",
    forgotten: "its session was forgotten first",
    "no-gateway": "it ran outside the gateway",
    interrupted: "the plugin stopped first",
    backlog: "the queue was full"
  })
);
var WITHOUT_REVIEW = /* @__PURE__ */ new Map([
  ["pending", "its review never finished"],
  ["skipped", "it was skipped"],
  ["suspended", "reviews were suspended"],
  ["error", "the review failed"]
]);
function whyUnreviewed({
  status,
  skipReason,
  suspendReason,
  error
}) {
  if (skipReason) return SKIPS.get(skipReason) ?? `it was skipped (${skipReason})`;
  if (suspendReason) return `reviews were suspended (${suspendReason})`;
  return error ? `the review failed (${failureOf({ error })})` : WITHOUT_REVIEW.get(status);
}
function summaryOf(row) {
  if (!isTurn(row)) return row.headline ?? "Reviews were suspended";
  const reason = whyUnreviewed(row);
  if (reason && row.findings.length === 0) return `Not reviewed: ${reason}`;
  const fallback = row.status === "clean" ? "No finding was proven" : "No summary was recorded";
  return row.headline || standingIn(row)[0]?.claim || fallback;
}
var VERDICTS = /* @__PURE__ */ new Map([
  ["clean", "Found nothing"],
  ["act", "Found a fault"],
  ["gap", "Found something that was not looked up"]
]);
function verdictOf(row) {
  const isOutweighed = row.verdict === "clean" && standingIn(row).some(({ check }) => check);
  return isOutweighed ? "Found nothing more, and let the check's finding stand" : row.verdict && (VERDICTS.get(row.verdict) ?? row.verdict);
}
var actorOf = ({ job, agentId, sessionKey }) => job ? `job ${job.name}` : `agent ${agentId ?? agentOf(sessionKey) ?? "unknown"}`;
var whyPartial = ({ partial }) => partial && (Object.hasOwn(GAPS, partial) ? GAPS[partial] : partial);
var labelOf = (finding) => finding.check ?? finding.kind;
var shortRunId = (runId) => /^[0-9a-f]{8}-/.test(runId) ? runId.slice(0, 8) : runId.slice(-8);

// src/surfaces/present/corrections.ts
var DONE = {
  warn: "The chat was warned.",
  note: "A note was left for the agent's next turn.",
  revise: "The agent was sent back.",
  "follow-up": "The job got one more turn."
};
var TAGS = {
  warn: "chat warned",
  note: "note left",
  revise: "sent back",
  "follow-up": "followed up"
};
var fared = (recheck) => recheck === "passed" ? "passed the checks" : recheck === "flagged" ? "was flagged too" : "could not be checked";
var worded = (words, { corrections = [] }) => corrections.map((way) => Object.hasOwn(words, way) && words[way] || way);
function correctionOf(row) {
  const { corrects, recheck, answeredBy } = row;
  return [
    corrects && `This answers a correction of run ${shortRunId(corrects)}, and ${fared(recheck)}.`,
    ...worded(DONE, row),
    recheck && !corrects && `Its second answer ${fared(recheck)}.`,
    answeredBy && `Its next answer, in run ${shortRunId(answeredBy.runId)}, ${fared(answeredBy.recheck)}.`
  ].filter(Boolean).join(" ");
}
var correctionTags = (row) => [
  ...row.corrects ? ["after a correction"] : [],
  ...worded(TAGS, row),
  ...row.recheck ? [`new answer ${row.recheck}`] : []
];
var LIMITS = {
  warn: "warn reaches channels only: web chat has no supported way to add a line, so use note or revise there. Channels that preview a reply as it is written stop doing so.",
  revise: "revise is on, so replies arrive whole and no longer stream. It works on the built-in runtime only, not on Codex or a CLI backend."
};
var limitsOf = (ways = []) => [...new Set(ways)].flatMap((way) => LIMITS[way] ?? []);

export {
  iso_exports,
  coerce_exports,
  NoMatch,
  dismissalsOrNone,
  withDismissals,
  inFull,
  findRow,
  dismiss,
  shownStatus,
  shownOutcome,
  titleOf,
  failureOf,
  whyUnreviewed,
  summaryOf,
  verdictOf,
  actorOf,
  whyPartial,
  labelOf,
  shortRunId,
  correctionOf,
  correctionTags,
  limitsOf
};
