import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  sumOf
} from "./chunk-3CUJD3UF.js";
import {
  appendLineSync,
  tailReader
} from "./chunk-FJ26OPIC.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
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
  _isoTime,
  boolean,
  number,
  object,
  string
} from "./chunk-HMPYAY32.js";
import {
  __export
} from "./chunk-UOFCCHBS.js";

// src/ledger/spend.ts
import path from "node:path";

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
  boolean: () => boolean2,
  date: () => date2,
  number: () => number2,
  string: () => string2
});
function string2(params) {
  return _coercedString(ZodString, params);
}
function number2(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean2(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/ledger/spend.ts
var MAX_FILE_BYTES = 8 * 1024 * 1024;
var OtherCall = object({
  at: number(),
  purpose: string(),
  tokens: number().min(0),
  costUsd: number().min(0).optional(),
  isEstimate: boolean().optional()
});
var fileIn = (dir) => path.join(dir, "spend.jsonl");
var recordOtherCall = (dir, call) => appendLineSync(fileIn(dir), { v: 1, ...call });
var readOtherCalls = tailReader(
  MAX_FILE_BYTES,
  (lines) => lines.flatMap((line) => OtherCall.safeParse(tryParseJson(line)).data ?? [])
);
function spendIn(cells, others = []) {
  const sum = (of) => others.reduce((all, call) => all + of(call), 0);
  return {
    reviews: sumOf(cells, "runs", ({ isTurn, isReviewed }) => isTurn && isReviewed),
    otherCalls: others.length,
    tokens: sumOf(cells, "input") + sumOf(cells, "output") + sum(({ tokens }) => tokens),
    costUsd: sumOf(cells, "costUsd") + sum(({ costUsd = 0 }) => costUsd),
    unpricedTokens: sumOf(cells, "unpricedTokens") + sum(({ tokens, costUsd }) => costUsd ? 0 : tokens),
    isEstimate: sumOf(cells, "estimates") > 0 || others.some(({ isEstimate }) => isEstimate)
  };
}
async function readSpend(ledger, filter) {
  const { since = 0, ...rest } = filter;
  const isWhole = !ledger.isLimited && Object.values(rest).every((value) => value === void 0);
  const others = isWhole ? await readOtherCalls(fileIn(ledger.dir)) : [];
  const cells = await ledger.query("cells", filter);
  return spendIn(
    cells,
    others.filter(({ at }) => at >= since)
  );
}

export {
  iso_exports,
  coerce_exports,
  recordOtherCall,
  spendIn,
  readSpend
};
