import fs from "node:fs";
import path from "node:path";
import { readConfig } from "../../src/config/read-config.ts";
import { Pipeline } from "../../src/pipeline/pipeline.ts";
import { Spool } from "../../src/capture/spool.ts";
import { verdict } from "./model.ts";

export const NOON = Date.UTC(2026, 0, 15, 12);
export const USAGE = { input: 900, output: 100, cacheRead: 0, cacheWrite: 0 };
export const cleanReview = () => ({ reviewer: "lane", reply: verdict().text, usage: USAGE });

/** What code suspects of "I sent the refund." with no call. */
export const DOUBT = {
  check: "unbacked-action",
  kind: "correctness",
  claim: "The answer says something was sent, but no tool was called.",
  said: "I sent the refund.",
  quote: "I sent the refund.",
  support: "unsupported",
};

/** The record of a turn with no call. Its answer is `text`. */
export const evidenceOf = (text, more = {}) => ({
  ending: "answered",
  images: 0,
  calls: 0,
  passages: [{ role: "answer", age: 0, isOutside: false, text, isCut: false }],
  isComplete: { turn: true, session: true },
  limits: [],
  findings: [],
  doubts: [],
  ...more,
});

export function captureOf(runId, given = {}) {
  const { sessionKey = runId, trigger = "user", answer = `answer of ${runId}`, ...rest } = given;
  const { findings = [], doubts = [], ...content } = rest;
  const evidence = evidenceOf(answer, { findings, doubts });
  const body = { type: "content", ask: "ask", evidence, risky: true, actionClaims: [], ...content };
  return { v: 2, runId, sessionKey, trigger, capturedAt: NOON, isAnswered: true, body };
}

/** The real pipeline over a real directory, with a scripted reviewer and a clock to set. */
export function openPipeline(dir, { config = {}, clock = { now: NOON }, ...overrides } = {}) {
  const logged = [];
  const record = (message) => logged.push(message);
  const settings = readConfig({ enabled: true, ...config });
  const pipeline = new Pipeline({
    dir,
    config: settings,
    now: () => clock.now,
    log: { info: record, warn: record, error: record },
    redact: (text) => text.replaceAll("hunter2", "***"),
    prompt: "prompt",
    reviewer: async () => cleanReview(),
    describeReviewer: () => ({ model: "local/main", rates: { input: 3, output: 15 } }),
    rulesDirOf: () => undefined,
    timeZone: () => "UTC",
    waitForRunEnd: async () => {},
    detach: (work) => work(),
    seesFilesOf: () => true,
    onRow: () => {},
    ...overrides,
  });
  /** What the hook does. */
  const send = (capture, more = {}) => {
    new Spool(dir).put(capture);
    pipeline.accept({ capture, ...more });
  };
  const play = async (runId, content) => {
    send(captureOf(runId, content));
    await pipeline.idle();
    return pipeline.ledger.byRunId(runId);
  };
  return { pipeline, config: settings, send, play, clock, logged };
}

/** Every line of the ledger, archives included, read without the product's reader. */
export function storedRows(dir) {
  return fs
    .readdirSync(dir)
    .filter((name) => /^results.*\.jsonl$/.test(name))
    .flatMap((name) => fs.readFileSync(path.join(dir, name), "utf8").split("\n"))
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
