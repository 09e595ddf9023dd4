import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  readEvidence
} from "./chunk-JSQZP6AH.js";
import {
  textOf
} from "./chunk-ONNHVQHM.js";
import {
  dismissalsOrNone
} from "./chunk-CXLM3TRK.js";
import {
  isTurn
} from "./chunk-3AP7WWYE.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";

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
    const { number, tool, outcome, isOk } = call;
    const [args, result] = [withoutName(readable(text)), readable(own[index + 1]?.text)];
    return { number, tool, args, outcome, isOk, result };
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

// src/surfaces/present/conversation.ts
var none = (reason) => ({ linkNote: `No link to the conversation: ${reason}.` });
function conversationOf(row, host) {
  if (!isTurn(row) || !host) return {};
  const key = jobSessionOf(row.sessionKey);
  const link = host.linkTo(key);
  if (!link) return none("the Control UI is off, or has no address for this session");
  let session;
  try {
    session = host.currentSession(key, row.agentId);
  } catch {
    return none("OpenClaw's sessions could not be read");
  }
  if (!session) return none("its session has been deleted");
  const endedAt = row.endedAt ?? Date.parse(row.ts) - (row.timeToDockMs ?? 0) - (row.queueWaitMs ?? 0);
  const { sessionId, sessionStartedAt = 0 } = session;
  if ((row.sessionId ?? sessionId) === sessionId && sessionStartedAt <= endedAt) return { link };
  return none(
    key === row.sessionKey ? "its session has started afresh since this turn" : "the job has run again, and OpenClaw shows only its latest run"
  );
}

// src/surfaces/present/shown-row.ts
function withDismissals(row, dismissals) {
  const findings = row.findings.map((finding) => {
    const found = dismissals.get(finding.id);
    if (!found) return finding;
    return { ...finding, dismissed: { as: found.as, note: found.note, ts: found.ts } };
  });
  return { ...row, findings };
}
async function inFull({ ledger, hostInfo }, row) {
  const shown = withDismissals(row, await dismissalsOrNone(ledger.dir));
  Object.assign(shown, conversationOf(row, hostInfo));
  const evidence = row.forgotten ? void 0 : readEvidence(ledger.dir, row.parentRunId);
  if (evidence) shown.story = storyOf(evidence);
  const [answer] = row.corrections ? await ledger.feed({ corrects: row.parentRunId, limit: 1 }) : [];
  if (answer) shown.answeredBy = { runId: answer.parentRunId, recheck: answer.recheck };
  return shown;
}

export {
  withDismissals,
  inFull
};
