import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  DAY_MS
} from "./chunk-3WCESWVG.js";
import {
  jobSessionOf
} from "./chunk-MDEWI74E.js";
import {
  sha256
} from "./chunk-FQUXSGRB.js";

// src/admission/same-turn.ts
var MAX_ROWS = 50;
var looksAtClock = (input) => input?.role === "input" && input.call?.isOk === true && /^"command": "date(?: -u| -I\w*| \+[%\w:.-]+| ['"]\+[%\w:. -]+['"])*"$/.test(input.text);
function repeatKeyOf({ clock: _clock, passages, isComplete, ...rest }) {
  const own = passages.filter(({ age }) => age === 0).filter((_, at, all) => rest.ending !== "silent" || !looksAtClock(all[at - 1]));
  return sha256(JSON.stringify([own, isComplete.turn, rest]));
}
async function findSame(ledger, turn, now) {
  const since = now - DAY_MS;
  const hasPast = turn.evidence.passages.some(({ age }) => age > 0);
  if (hasPast && !turn.isAlone) return void 0;
  const sessionKey = jobSessionOf(turn.sessionKey);
  const rows = await ledger.feed({ sessionKey, since, limit: hasPast ? 1 : MAX_ROWS });
  const same = rows.find(({ reviewKey }) => reviewKey === turn.reviewKey);
  const reviewed = same?.sameAs ? await ledger.byRunId(same.sameAs) : same;
  const isFresh = reviewed?.status === "clean" && Date.parse(reviewed.ts) > since;
  return isFresh ? reviewed : void 0;
}

export {
  repeatKeyOf,
  findSame
};
