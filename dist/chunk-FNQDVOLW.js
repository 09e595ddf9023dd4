import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

// src/secrets/controls.ts
var CONTROLS = (
  // oxlint-disable-next-line no-control-regex
  /\x1b\[[0-9;]{0,20}[A-Za-z]|\\{1,4}u001[bB]\[[0-9;]{0,20}[mK]|[\x00-\x08\x0b-\x1f\x7f]/g
);
var withoutControls = (text) => text.replace(CONTROLS, "");

// src/secrets/values.ts
var MASK = "***";
var SHIELD = "\uA66E";
var REFERENCE = /^(?:\$[{(]|\$(?:env:)?(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)$|%\w+%$|%s$|#?\{(?:\{|[A-Za-z_.()[\]'"]+\}?$)|<(?:%|[\p{L}*_ -]+$|[^>]+>$)|!(?:secret|vault|Ref|Sub)$|(?:op:\/\/|vault:|arn:|[Ss][Hh][Aa]\d+[:-]|env:|file:))/u;
var PLACEHOLDER = /^(?:[*•x.…_-]+|\[?(?:redacted|hidden|masked|filtered)\]?|\[private(?: key, redacted\]?)?|(?:your|enter|insert|replace)[ _-][a-z _-]+)$/i;
var PATH = /^(?:~|\.{1,2}|\$[A-Z_]+|[A-Za-z]:)?[\\/][\w.@\\/-]+$|^[\w./-]+\.(?:pem|key|pub|crt|json|ya?ml|txt|env|p12|[jt]s|py)$/;
var ADDRESS = /^[a-z]+:\/\/|^[\w.+-]+@[a-z\d-]+(?:\.[a-z]{2,})+$/;
var CALL = /^[(!]?[A-Za-z_$][A-Za-z_$:-]*\d{0,3}[A-Za-z_]*(?:(?:\??\.|->)[A-Za-z_$]\w*)+[([]|^[(!]?[A-Za-z_$][A-Za-z_$:-]*\d{0,3}[A-Za-z_]*(?:[([](?:[A-Za-z_$.()[\],=]*|\d{1,3})|[([]\w*[)\]]\..*|<[A-Z][A-Za-z]*>)$/;
var MEMBER = /^(?=.*(?:env|conf|setting|self|this|body|var|opt|arg|param|data|cred|secret|token|pass|key))[A-Za-z_$]+(?:(?:\??\.|::|->)[A-Za-z_$]+)+!?$/i;
var WORDS = new Set(
  `null nil none undefined true false yes no on off string str text bytes bool boolean int number any
  await async new function self this required optional missing invalid incorrect wrong expired valid
  unset set empty changed updated reset rotated revoked enabled disabled unchanged stored saved ok
  not must should cannot include omit same-origin bearer basic`.split(/\s+/)
);
function isRandom(value) {
  const changes = value.match(/[a-z][A-Z]|[A-Z]{2}[a-z]|[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0;
  return value.length >= 12 && changes >= value.length / 7;
}
function isHarmless(value, isQuoted = false) {
  if (REFERENCE.test(value) || PLACEHOLDER.test(value)) return true;
  if (ADDRESS.test(value))
    return !value.split(/[/?=&]/).some((part) => /^[\w-]+$/.test(part) && isRandom(part));
  if (WORDS.has(value.toLowerCase().replace(isQuoted ? /\|.*|\.$/ : /[ |].*|[?.]$/, "")))
    return true;
  if (PATH.test(value)) return !(/^[A-Za-z\d/]+$/.test(value) && isRandom(value));
  return !isQuoted && (CALL.test(value) || MEMBER.test(value));
}
function standsOut(value) {
  if (value.length < 6 || /^[(-]/.test(value) || !new RegExp("\\p{L}", "u").test(value) || /^\d{4}-\d\d-\d\d|^[A-Z]+-\d+$/.test(value))
    return false;
  if (new RegExp("^v?\\d+(?:\\.\\d+)+|^\\d+-?\\p{L}+$", "u").test(value) && !new RegExp("\\d\\p{Lu}\\p{Ll}", "u").test(value)) return false;
  return /\d|.[!@#$%^&*+=~]/.test(value) || new RegExp("^\\p{L}{3,}(?:-\\p{L}{3,}){2,}$", "u").test(value) || isRandom(value);
}

// src/secrets/private-keys.ts
var KEY_MASK = "[private key, redacted]";
var PIECE = /-----(BEGIN|END) ([A-Z\d ]{1,60})-----|[A-Za-z\d+/]{24,}={0,2}/g;
var OPENING = /^n?(?:b3BlbnNzaC1rZXktdjE|MII...IBA[AD]|M(?:Hc|IGk|IHc)[CA]|MIGHAgEA|MC4CAQAw)/;
var WIDTHS = /* @__PURE__ */ new Set([64, 70]);
var MAX_GUTTER = 100;
var MAX_HEADERS = 300;
var LAST_LINE = /(?:\n|\\n)(?:[^\n]{0,40}?[^A-Za-z\d+/\n])?(?:[A-Za-z\d+/]{2,23}={1,2}|[A-Za-z\d+/]{16,23}(?=\n|$))/y;
function blocksIn(text) {
  const blocks = [];
  for (const { 0: piece, 1: edge, 2: label, index: start } of text.matchAll(PIECE)) {
    const last = blocks.at(-1);
    const isOpening = last?.label !== void 0 && last.lines.length === 0;
    if (!edge && !isRandom(piece) && !OPENING.test(piece) && !last?.label) continue;
    const gap = last && !last.isClosed && edge !== "BEGIN" ? start - last.end : Infinity;
    const isNext = last && gap <= (isOpening ? MAX_HEADERS : MAX_GUTTER) && (isOpening || edge || /^\s*$|\n|\\$/.test(text.slice(last.end, start)));
    const block = isNext ? last : { start, end: start, lines: [] };
    if (!isNext) blocks.push(block);
    block.end = start + piece.length;
    block.label ??= label;
    block.isClosed = edge === "END";
    if (!edge) block.lines.push(piece);
  }
  return blocks;
}
function isPrivateKey({ label, lines }) {
  if (label) return label.includes("PRIVATE KEY") && lines.length > 0;
  const isFull = (line) => WIDTHS.has(line.length) || /^[n+]/.test(line) && WIDTHS.has(line.length - 1);
  const full = lines.filter((line) => isFull(line) && /[g-z]/.test(line) && /[G-Z]/.test(line));
  return full.length >= 2 || lines.some((line) => line.length >= 60 && OPENING.test(line));
}
function maskPrivateKeys(text) {
  let kept = "";
  let position = 0;
  for (const { start, end, isClosed } of blocksIn(text).filter(isPrivateKey)) {
    kept += text.slice(position, Math.max(position, start)) + KEY_MASK;
    LAST_LINE.lastIndex = end;
    position = !isClosed && LAST_LINE.test(text) ? LAST_LINE.lastIndex : end;
  }
  return kept + text.slice(position);
}

export {
  withoutControls,
  MASK,
  SHIELD,
  isRandom,
  isHarmless,
  standsOut,
  maskPrivateKeys
};
