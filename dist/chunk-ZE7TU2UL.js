import {
  readBounded
} from "./chunk-HDEIUJBA.js";
import {
  expandHome
} from "./chunk-JXX3H2EQ.js";

// src/surfaces/text.ts
import { stripVTControlCharacters } from "node:util";
var UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\ufeff]/gu;
var plain = (text) => stripVTControlCharacters(text).replace(/\s/g, " ").replace(UNPRINTABLE, "").toWellFormed();
var oneLine = (text) => plain(text).replace(/ +/g, " ").trim();
var WIDE = new RegExp("^[\\u1100-\\u115f\\u2e80-\\u303e\\u3041-\\ua4cf\\uac00-\\ud7a3\\uf900-\\ufaff\\ufe30-\\ufe6f\\uff01-\\uff60\\uffe0-\\uffe6\\u{20000}-\\u{3ffff}\\p{Emoji_Presentation}]|^\\p{Emoji}\\ufe0f", "u");
var INVISIBLE = /^[\p{Mark}\p{Cf}]+$/u;
var segmenter = new Intl.Segmenter();
function* cellsOf(text) {
  for (const { segment } of segmenter.segment(text)) {
    yield [segment, WIDE.test(segment) ? 2 : INVISIBLE.test(segment) ? 0 : 1];
  }
}
var widthOf = (text) => cellsOf(text).reduce((sum, [, width]) => sum + width, 0);
function clip(text, columns) {
  const line = oneLine(text).slice(0, columns * 12).toWellFormed();
  let [kept, used] = ["", 0];
  for (const [char, width] of cellsOf(line)) {
    used += width;
    if (used > columns) return `${kept.trimEnd()}\u2026`;
    if (used < columns) kept += char;
  }
  return line;
}
var number = (value) => Math.round(value).toLocaleString("en-US");
var count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
var percent = (share) => `${Math.round(share * 100)}%`;
var dollars = (usd) => `$${usd.toFixed(usd > 0 && usd < 0.1 ? 4 : 2)}`;
function duration(ms) {
  const seconds = Math.max(0, ms) / 1e3;
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  if (seconds < 3600) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.round(seconds / 86400)} days`;
}
function ago(time, now) {
  const ms = now - Date.parse(time);
  return ms < 6e4 ? "just now" : `${duration(ms)} ago`;
}
var dotted = (...parts) => parts.filter(Boolean).join(" \xB7 ");
var BARE_CONTROLS = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
function formatJson(value) {
  const escape = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(BARE_CONTROLS, escape)}
`;
}

// src/review/evidence.ts
import path from "node:path";
var TURN_PATH = "turn";
var MAX_FINDINGS = 20;
var MIN_QUOTE_BYTES = 8;
var collapse = (text) => text.replace(/\s+/g, " ").trim();
function isTrivial(quote) {
  return Buffer.byteLength(quote.replace(/\s/g, "")) < MIN_QUOTE_BYTES || !/[\p{L}\p{N}]/u.test(quote);
}
async function readSource(name, sources) {
  if (name === TURN_PATH) return sources.digest;
  const file = expandHome(name);
  if (path.isAbsolute(file)) return readBounded(file);
  return sources.workspaceDir && readBounded(path.resolve(sources.workspaceDir, file));
}
async function recheckFindings(proposed, sources) {
  const findings = [];
  for (const finding of proposed.slice(0, MAX_FINDINGS)) {
    const { claim, path: name, quote } = finding;
    if (!claim || !name || !quote || isTrivial(quote)) continue;
    const source = await readSource(name, sources);
    if (source && collapse(source).includes(collapse(quote))) {
      findings.push({ ...finding, claim, path: name, quote });
    }
  }
  return { findings, abstained: proposed.length - findings.length };
}

// src/turn/turn.ts
var GAPS = {
  "cli-backend": "the CLI backend does not report its own tool calls",
  "code-mode": "some calls made inside Code Mode were not reported",
  compaction: "the start of the turn was compacted away",
  wake: "the event that woke the agent was not reported",
  "unknown-shape": "part of the turn has a shape that this plugin does not know"
};

export {
  GAPS,
  plain,
  oneLine,
  cellsOf,
  widthOf,
  clip,
  number,
  count,
  percent,
  dollars,
  duration,
  ago,
  dotted,
  formatJson,
  TURN_PATH,
  recheckFindings
};
