import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  clip,
  oneLine,
  plain,
  stringWidth,
  wrapAnsi
} from "./chunk-PM4MGTBD.js";

// src/surfaces/terminal/screen.ts
import { styleText } from "node:util";
var MIN_WIDTH = 24;
var MAX_PROSE_WIDTH = 100;
var GAP = "  ";
var partsOf = (cell) => typeof cell === "string" ? [cell, void 0] : cell;
var Screen = class {
  width;
  #hasColor;
  constructor(width, hasColor) {
    this.width = Math.max(MIN_WIDTH, width);
    this.#hasColor = hasColor;
  }
  /** Wrapped text. `lead` starts the first line and `hang` the others; both are the caller's own. */
  prose(cell, lead = "", hang = " ".repeat(lead.length)) {
    const [text, style] = partsOf(cell);
    const width = Math.min(this.width, MAX_PROSE_WIDTH) - hang.length;
    const lines = wrapAnsi(oneLine(text), width, { hard: true }).split("\n");
    return lines.map((line, index) => (index === 0 ? lead : hang) + this.#paint(line, style));
  }
  /** Never wrapped or cut, so that it can be copied. */
  command(text, lead = "") {
    return lead + this.#paint(plain(text), "cyan");
  }
  /** An error's lines. One that is a command is kept whole. */
  failure(message) {
    return message.split("\n").flatMap((line) => line.startsWith("openclaw ") ? this.command(line) : this.prose(line));
  }
  /** Labelled values. One that is absent is left out. */
  fields(fields) {
    const present = fields.filter((field) => Boolean(field[1]));
    const width = Math.max(...present.map(([label]) => label.length)) + GAP.length;
    return present.flatMap(
      ([label, value]) => this.width - width < MIN_WIDTH ? [this.#paint(label, "dim"), ...this.prose(value, GAP)] : this.prose(value, this.#paint(label.padEnd(width), "dim"), " ".repeat(width))
    );
  }
  header(columns) {
    return this.row(
      columns,
      columns.map(({ title }) => [title, "dim"])
    );
  }
  row(columns, cells) {
    const laidOut = columns.map(({ width, isRight }, index) => {
      const [raw, style] = partsOf(cells[index] ?? "");
      const text = clip(raw, width);
      const padding = " ".repeat(width - stringWidth(text));
      return isRight ? padding + this.#paint(text, style) : this.#paint(text, style) + padding;
    });
    return laidOut.join(GAP).trimEnd();
  }
  /** The width that is left for one more column beside these. */
  roomBeside(columns) {
    return columns.reduce((room, { width }) => room - width - GAP.length, this.width);
  }
  #paint(text, style) {
    return this.#hasColor && style ? styleText(style, text, { validateStream: false }) : text;
  }
};
var STATUS_STYLES = /* @__PURE__ */ new Map([
  ["clean", "green"],
  ["flagged", "red"],
  ["gap", "yellow"],
  ["unproven", "yellow"],
  ["cut-short", "yellow"],
  ["unchecked", "yellow"],
  ["recovered", "green"],
  ["error", "red"],
  ["suspended", "yellow"]
]);
var statusCell = (status) => [status, STATUS_STYLES.get(status) ?? "dim"];
var blocks = (...parts) => parts.filter((part) => part.length > 0).flatMap((part, index) => index ? ["", ...part] : part);
var textOf = (lines) => lines.map((line) => `${line}
`).join("");

export {
  Screen,
  statusCell,
  blocks,
  textOf
};
