const MAX_DEPTH = 6;
const MAX_VALUES = 2_000;
const LONG_VALUE_CHARS = 300;

/** A text that opens with `password: …`. The redactor misses that right behind a quotation mark. */
const OPENS_WITH_SETTING = /^[\w.-]{2,80}[ \t]{0,8}(?:=|:(?!\/\/))/;

const isLong = (value: unknown): number =>
  Number(
    typeof value === "object" || (typeof value === "string" && value.length > LONG_VALUE_CHARS),
  );

/**
 * A call's arguments, shaped like JSON so that the redactor knows secret fields by name, but with
 * strings unescaped so that they can be quoted. Short values come first: a cut then spares the path.
 */
export function renderArgs(args: Record<string, unknown>): string {
  let values = 0;
  function render(value: unknown, depth: number): string {
    if (typeof value === "string") return `"${OPENS_WITH_SETTING.test(value) ? " " : ""}${value}"`;
    if (typeof value !== "object" || value === null) return String(value);
    if (depth > MAX_DEPTH) return "(nested too deeply, cut)";
    const isList = Array.isArray(value);
    const entries = Object.entries(value);
    if (!isList) entries.sort(([, a], [, b]) => isLong(a) - isLong(b));
    const parts: string[] = [];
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
