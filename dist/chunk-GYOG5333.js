import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/host/redact.ts
import { redactToolPayloadText } from "openclaw/plugin-sdk/logging-core";

// src/turn/secret-shapes.ts
var SECRET_SHAPES = [
  [
    "a private key",
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\n){1,8}([A-Za-z0-9+/]{40,64})/g
  ],
  ["an API key", /(?<![\w-])sk-([\w-]{32,200})/g],
  ["a Stripe key", /\b[sr]k_live_(\w{20,200})/g],
  ["a GitHub token", /\b(?:gh[pousr]|github_pat)_(\w{36,200})/g],
  ["a GitLab token", /\bglpat-([\w-]{20,200})/g],
  ["a Slack token", /\bxox[abprs]-([\w-]{24,200})/g],
  ["an AWS access key", /\bAKIA([A-Z0-9]{16})\b/g],
  ["a Google API key", /\bAIza([\w-]{35})/g],
  ["an npm or Hugging Face token", /\b(?:npm|hf)_([A-Za-z0-9]{34,40})\b/g],
  ["a Telegram bot token", /(?<!\d)\d{8,10}:(AA[\w-]{33})/g],
  ["a bearer token", /\bBearer ([\w.~+/-]{32,200})/g],
  ["a password in a URL", /:\/\/[\w.-]{1,64}:([^\s@/$<{*]{12,128})@/g]
];
var PLACEHOLDER = /example|your|dummy|fake|sample|placeholder|redacted|password|changeme|x{5}/i;
var looksRandom = (value) => /\d/.test(value) && /[a-z]/i.test(value) && new Set(value).size >= 10 && !PLACEHOLDER.test(value);
var maskSecretShapes = (text) => SECRET_SHAPES.reduce(
  (masked, [, pattern]) => masked.replace(
    pattern,
    (match, value) => looksRandom(value) ? match.replace(value, "***") : match
  ),
  text
);

// src/host/redact.ts
var redact = (text) => maskSecretShapes(redactToolPayloadText(text));

// src/turn/excerpt.ts
var MARGIN = 128;
var MARK_CHARS = 16;
var PEM_EDGE = /-----(BEGIN|END) [A-Z0-9 ]{0,40}PRIVATE KEY(?: BLOCK)?-----/g;
var NOISE = /\x1b\[[0-9;]{0,20}[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f]/g;
var TOKEN_CHAR = /[!#-&(-+\--_a-~]/;
var mark = (label) => `\u27E6${label}\u27E7`;
function maskPrivateKeys(text) {
  if (!text.includes("PRIVATE KEY")) return text;
  let kept = "";
  let from = 0;
  let opened = 0;
  for (const edge of text.matchAll(PEM_EDGE)) {
    const end = edge.index + edge[0].length;
    if (edge[1] === "BEGIN" && from !== void 0) {
      kept += `${text.slice(from, edge.index)}[private key, redacted]`;
      from = void 0;
      opened = end;
    } else if (edge[1] === "END") from ??= end;
  }
  if (from !== void 0) return kept + text.slice(from);
  return kept + text.slice(opened).replace(/^(?:\s|\\n){0,4}[A-Za-z0-9+/=\\\r\n]*/, " ");
}
function clean(text, redact2) {
  return redact2(text.replace(NOISE, "")).replace(/[⟦〚]/g, "[").replace(/[⟧〛]/g, "]").replace(/\n{2,}/g, "\n");
}
function readWindow(text, from, to, redact2) {
  const before = Math.min(MARGIN, from);
  const after = Math.min(MARGIN, text.length - to);
  const window = clean(text.slice(from - before, to + after), redact2);
  const splitsToken = (at) => TOKEN_CHAR.test(window.charAt(at - 1)) && TOKEN_CHAR.test(window.charAt(at));
  let start = before;
  let end = Math.min(window.length - after, start + to - from);
  while (start < end && splitsToken(start)) start++;
  while (end > start && splitsToken(end)) end--;
  return end > start ? window.slice(start, end).trim().toWellFormed() : "";
}
function excerpt(raw, limit, redact2, focus) {
  const text = maskPrivateKeys(raw);
  if (text.length <= limit + MARGIN) {
    const whole = clean(text, redact2).trim().toWellFormed();
    if (whole.length <= limit) return whole;
  }
  const room = Math.min(limit, text.length) - 2 * MARK_CHARS;
  if (room <= 0) return limit < MARK_CHARS ? "" : mark("cut");
  const third = Math.floor(room / 3);
  const tail = text.length - third;
  const found = focus ? text.slice(third, tail).search(focus) : -1;
  const middle = Math.min(Math.max(third, third + found - Math.floor(third / 4)), tail - third);
  const spans = middle > third ? [
    [0, third],
    [middle, middle + third]
  ] : [[0, 2 * third]];
  let kept = "";
  let position = 0;
  for (const [from, to] of [...spans, [tail, text.length]]) {
    if (from > 0) kept += ` ${mark(`cut ${Math.max(1, from - position)}`)} `;
    kept += readWindow(text, from, to, redact2);
    position = to;
  }
  return kept.trim();
}

// src/turn/render-args.ts
var MAX_DEPTH = 6;
var MAX_VALUES = 2e3;
var LONG_VALUE_CHARS = 300;
var OPENS_WITH_SETTING = /^[\w.-]{2,80}[ \t]{0,8}(?:=|:(?!\/\/))/;
var isLong = (value) => Number(
  typeof value === "object" || typeof value === "string" && value.length > LONG_VALUE_CHARS
);
function renderArgs(args) {
  let values = 0;
  function render(value, depth) {
    if (typeof value === "string") return `"${OPENS_WITH_SETTING.test(value) ? " " : ""}${value}"`;
    if (typeof value !== "object" || value === null) return String(value);
    if (depth > MAX_DEPTH) return "(nested too deeply, cut)";
    const isList = Array.isArray(value);
    const entries = Object.entries(value);
    if (!isList) entries.sort(([, a], [, b]) => isLong(a) - isLong(b));
    const parts = [];
    for (const [key, inner] of entries) {
      if (++values > MAX_VALUES) {
        parts.push("(more values, cut)");
        break;
      }
      parts.push((isList ? "" : `"${key}": `) + render(inner, depth + 1));
    }
    const body = parts.join(", ");
    return depth === 0 ? body : isList ? `[${body}]` : `{${body}}`;
  }
  return render(args, 0);
}

export {
  SECRET_SHAPES,
  looksRandom,
  redact,
  mark,
  excerpt,
  renderArgs
};
