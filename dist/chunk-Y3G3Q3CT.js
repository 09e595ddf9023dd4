import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  sumOf
} from "./chunk-3MIAZ45A.js";
import {
  appendLineSync,
  tailReader
} from "./chunk-FJ26OPIC.js";
import {
  tryParseJson
} from "./chunk-UGT5FAYN.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";
import {
  boolean,
  number,
  object,
  string
} from "./chunk-HMPYAY32.js";

// src/ledger/spend.ts
import path from "node:path";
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
    reviews: sumOf(cells, "runs", (it) => it.isTurn && it.isReviewed && it.isTried),
    otherCalls: others.length,
    tokens: sumOf(cells, "input") + sumOf(cells, "output") + sum(({ tokens }) => tokens),
    costUsd: sumOf(cells, "costUsd") + sum(({ costUsd = 0 }) => costUsd),
    unpricedTokens: sumOf(cells, "unpricedTokens") + sum(({ tokens, costUsd }) => costUsd ? 0 : tokens),
    isEstimate: sumOf(cells, "estimates") > 0 || others.some(({ isEstimate }) => isEstimate)
  };
}
async function readSpend(ledger, filter) {
  const { since = 0, until = Infinity, ...rest } = filter;
  const isWhole = !ledger.isLimited && Object.values(rest).every((value) => value === void 0);
  const others = isWhole ? await readOtherCalls(fileIn(ledger.dir)) : [];
  const cells = await ledger.query("cells", filter);
  return spendIn(
    cells,
    others.filter(({ at }) => at >= since && at <= until)
  );
}

// src/surfaces/service.ts
var zoneOf = ({ hostInfo }) => hostInfo?.timeZone() ?? "UTC";
async function overviewOf(service) {
  if (service.overview) return service.overview();
  throw new Error(
    "Jobs and promises can be listed only by a running gateway, with the plugin switched on. Run: openclaw fractal doctor"
  );
}
var Refusal = class extends Error {
};
function limitService(service, visible) {
  if (!visible) return service;
  const ledger = service.ledger.limitedTo(visible);
  const startOf = ({ sessionKey }) => visible.get(jobSessionOf(sessionKey)) ?? Infinity;
  const waiting = () => service.waiting().filter((turn) => turn.capturedAt >= startOf(turn));
  const overview = async () => {
    const { jobs, promises } = await overviewOf(service);
    return {
      jobs: jobs.filter((job) => startOf(job) < Infinity).map((job) => ({ ...job, runs: job.runs.filter(({ at }) => at >= startOf(job)) })),
      promises: promises.filter((promise) => promise.at >= startOf(promise))
    };
  };
  return { ...service, ledger, waiting, overview, status: () => service.status(ledger) };
}

export {
  recordOtherCall,
  spendIn,
  readSpend,
  zoneOf,
  overviewOf,
  Refusal,
  limitService
};
