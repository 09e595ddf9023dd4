import { createRequire } from "node:module"; const require = createRequire(import.meta.url);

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
  renderArgs
};
