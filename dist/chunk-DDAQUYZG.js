import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  readEvidence
} from "./chunk-MV5G774Q.js";
import {
  textOf
} from "./chunk-MJYOKJKY.js";
import {
  fingerprintOf,
  repeatKey
} from "./chunk-6QZOG4D6.js";
import {
  appendDismissal,
  readDismissals
} from "./chunk-TN2E4S5V.js";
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

// src/digest/story.ts
var ENDINGS = {
  answered: void 0,
  silent: "the agent sent no reply",
  aborted: "the turn was aborted",
  error: "the turn ended in an error"
};
var withoutName = (args) => /^"(?:command|path)": " ?((?:(?!", ")[^])*)"$/.exec(args)?.[1] ?? args;
var readable = (text = "") => text.replace(/⟦cut(?: \d+)?⟧/g, "\u2026");
function storyOf(evidence) {
  const own = evidence.passages.filter(({ age }) => age === 0);
  const calls = own.flatMap(({ role, call, text }, index) => {
    if (!call || role !== "input") return [];
    const { number: number2, tool, outcome, isOk } = call;
    const [args, result] = [withoutName(readable(text)), readable(own[index + 1]?.text)];
    return { number: number2, tool, args, outcome, isOk, result };
  });
  const count = evidence.calls - calls.length;
  return {
    ask: readable(textOf(evidence, "ask")),
    calls,
    omitted: count > 0 ? { count, brief: readable(textOf(evidence, "brief")) } : void 0,
    remarks: readable(textOf(evidence, "remark")) || void 0,
    answer: readable(textOf(evidence, "answer")),
    ending: ENDINGS[evidence.ending]
  };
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
  const evidence = row.forgotten ? void 0 : readEvidence(ledger.dir, row.parentRunId);
  if (evidence) shown.story = storyOf(evidence);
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
  const keys = { fingerprint: fingerprintOf(finding), repeat: repeatKey(row, finding) };
  await appendDismissal(ledger.dir, { ...record, ...keys });
  return { ...record, claim: finding.claim };
}

export {
  iso_exports,
  coerce_exports,
  NoMatch,
  dismissalsOrNone,
  withDismissals,
  inFull,
  findRow,
  dismiss
};
