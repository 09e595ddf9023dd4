import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  commandOf
} from "./chunk-TY2T7JJJ.js";
import {
  followedId,
  isStop
} from "./chunk-KJRYZM3K.js";

// src/turn/kills.ts
var KILL_CODES = /* @__PURE__ */ new Set([130, 137, 143]);
var KILL_COMMAND = /(?:^|[;&|(\n]|\b(?:sudo|xargs)) {0,8}(?:p?kill|killall)\s/;
var KILL_NOTICE = /\bsignal SIG(?:INT|KILL|TERM)\b/;
var killsInShell = (call) => KILL_COMMAND.test(commandOf(call) ?? "");
var kills = (call) => isStop(call) || killsInShell(call);
var endedBySignal = ({ exitCode, result }) => KILL_CODES.has(exitCode) || KILL_NOTICE.test(result.slice(-200));
var wasKilled = (call) => call.outcome === "failed" && endedBySignal(call);
var wasStopped = (call) => isStop(call) || call.outcome === "ok" && endedBySignal(call);
function excuseKills(calls, earlier) {
  if (!calls.some(wasKilled)) return calls;
  const all = [...earlier, ...calls];
  const stopped = all.filter(kills);
  const first = all.findIndex(kills) - earlier.length;
  const wasAsked = (call) => followedId(call) !== void 0 && stopped.some((kill) => !isStop(kill) || followedId(kill) === followedId(call));
  return calls.map(
    (call, index) => index >= first && wasKilled(call) && wasAsked(call) ? { ...call, outcome: "ok" } : call
  );
}

export {
  killsInShell,
  wasStopped,
  excuseKills
};
