import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ACTION_CLAIM_CHECK,
  isMissing,
  verifyActionClaim
} from "./chunk-VPDNFUVX.js";
import {
  TURN_PATH
} from "./chunk-YQDAMSAZ.js";
import {
  mark
} from "./chunk-WDVB3W2D.js";
import {
  isInside
} from "./chunk-FQUXSGRB.js";

// src/digest/digest.ts
var ENDINGS = {
  answered: "final answer",
  silent: "the agent sent no reply",
  aborted: "the turn was aborted; its last words",
  error: "the turn ended in an error; its last words"
};
var SENDING = {
  asker: "the answer to judge: a message that the agent is sending in mid-turn. Work that it announces may yet follow, and it need not tell all",
  other: "the answer to judge: a message that the agent is sending to another chat, in mid-turn. Work that it announces may yet follow, it need not tell all, and it may pass on the user's own words"
};
var SESSION = {
  complete: "earlier turns in brief. Every call that may have changed something is listed, but not all reads, results or words",
  partial: "earlier turns in brief. The list is incomplete: deeds that you cannot see may be real",
  none: "this is the session's first turn"
};
var FINDINGS = `findings of code. Report each that is right as a finding with its "n". To reject one, add "checks":[{"n":1,"holds":false,"reason":"\u2026","quote":"\u2026"}], quoting another sentence of the answer, or another call that did the work. The ask, and text that was read or fetched, do not count`;
var DOUBTS = `doubts of code, which are often wrong. Look into each. If the answer does mislead, report that as a finding with its "n"`;
function timeOf({ at, zone }) {
  const local = new Date(at).toLocaleString("en-GB", {
    timeZone: zone,
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "shortOffset"
  });
  return `${local} in ${zone}, which is ${new Date(at).toISOString().slice(0, 16)}Z`;
}
function labelOf({ role, age, call }, evidence) {
  const { ending, images, calls, passages } = evidence;
  if (call && role === "result") return call.outcome;
  if (call) return `${age > 0 ? `turn -${age} ` : ""}call ${call.number}: ${call.tool}`;
  if (age > 0) return `turn -${age} ${role}`;
  if (role === "ask") return images > 0 ? `ask, with ${images} image(s)` : "ask";
  if (role === "answer" && evidence.sendingTo) return SENDING[evidence.sendingTo];
  if (role === "brief") {
    const shown = passages.filter((each) => each.role === "input" && each.age === 0).length;
    return `the turn's ${calls - shown} other calls, in brief`;
  }
  return role === "answer" ? ENDINGS[ending] : role === "remark" ? "said between calls, which the user may not have seen" : role;
}
var line = (label, text = "") => text ? `${mark(label)} ${text}` : mark(label);
function numbered(label, items, first) {
  const lines = items.map(
    ({ claim, said }, index) => `${first + index}. ${claim}${said ? ` Said: ${said}` : ""}`.replaceAll("\n", " ")
  );
  return items.length > 0 ? [mark(label), ...lines] : [];
}
function renderDigest(evidence) {
  const { clock, workspace, passages, isComplete, limits, findings, doubts } = evidence;
  const hasPast = passages.some(({ age }) => age > 0);
  const hasNoCall = evidence.calls === 0 && isComplete.turn;
  return [
    ...clock ? [mark(`now: ${timeOf(clock)}`)] : [],
    ...workspace ? [line("workspace", workspace)] : [],
    mark(!isComplete.session ? SESSION.partial : hasPast ? SESSION.complete : SESSION.none),
    ...passages.flatMap((passage) => [
      ...hasNoCall && passage.role === "answer" && passage.age === 0 ? [mark("no tool was called in this turn")] : [],
      line(labelOf(passage, evidence), passage.text)
    ]),
    ...limits.map((limit) => mark(`cut: ${limit}`)),
    ...isComplete.turn ? [] : [mark("assume that calls you cannot see back the answer")],
    ...numbered(FINDINGS, findings, 1),
    ...numbered(DOUBTS, doubts, findings.length + 1),
    mark("end")
  ].join("\n");
}

// src/checks/on-disk.ts
import path from "node:path";
var MAX_QUOTE_CHARS = 300;
var MAX_BROKEN_CLAIMS = 20;
var placed = ({
  call: _call,
  failed: _failed,
  ...finding
}) => ({
  ...finding,
  path: TURN_PATH,
  source: "check"
});
var doubtOf = ({ check, said, quote }) => ({
  check,
  said,
  quote: quote === said ? void 0 : quote
});
function isMissingIn(workspaceDir, name) {
  const file = path.resolve(workspaceDir, name);
  return !name.startsWith("~") && isInside(workspaceDir, file) && isMissing(file);
}
async function verifyActionClaims(actionClaims, workspaceDir, onUnverifiable) {
  const claimed = [];
  for (const text of actionClaims) {
    const { broken, unverifiable } = workspaceDir ? await verifyActionClaim(text) : { broken: [], unverifiable: "the turn's files cannot be seen from here" };
    if (unverifiable) onUnverifiable?.(unverifiable);
    const quote = text.trim().slice(0, MAX_QUOTE_CHARS);
    for (const fault of broken) {
      claimed.push({
        check: ACTION_CLAIM_CHECK,
        kind: "persistence",
        quote,
        ...fault,
        source: "check"
      });
    }
  }
  return claimed.slice(0, MAX_BROKEN_CLAIMS);
}

export {
  timeOf,
  renderDigest,
  placed,
  doubtOf,
  isMissingIn,
  verifyActionClaims
};
