import { styleText } from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { clip, oneLine, plain } from "../present/text.ts";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
/** Text, with or without a style. It may be untrusted, since `Screen` strips control characters. */
export type Cell = string | readonly [text: string, style: Style | undefined];

export interface Column {
  title: string;
  width: number;
  isRight?: boolean;
}

const MIN_WIDTH = 24;
/** Prose is hard to read in longer lines. */
const MAX_PROSE_WIDTH = 100;
const GAP = "  ";

const partsOf = (cell: Cell) => (typeof cell === "string" ? ([cell, undefined] as const) : cell);

/** Lays out lines for a terminal. Every piece of text passes through here, and comes out inert. */
export class Screen {
  readonly width: number;
  readonly #hasColor: boolean;

  constructor(width: number, hasColor: boolean) {
    this.width = Math.max(MIN_WIDTH, width);
    this.#hasColor = hasColor;
  }

  /** Wrapped text. `lead` starts the first line and `hang` the others; both are the caller's own. */
  prose(cell: Cell, lead = "", hang = " ".repeat(lead.length)): string[] {
    const [text, style] = partsOf(cell);
    const width = Math.min(this.width, MAX_PROSE_WIDTH) - hang.length;
    const lines = wrapAnsi(oneLine(text), width, { hard: true }).split("\n");
    return lines.map((line, index) => (index === 0 ? lead : hang) + this.#paint(line, style));
  }

  /** Never wrapped or cut, so that it can be copied. */
  command(text: string, lead = ""): string {
    return lead + this.#paint(plain(text), "cyan");
  }

  /** An error's lines. One that is a command is kept whole. */
  failure(message: string): string[] {
    return message
      .split("\n")
      .flatMap((line) => (line.startsWith("openclaw ") ? this.command(line) : this.prose(line)));
  }

  /** Labelled values. One that is absent is left out. */
  fields(fields: [label: string, value: Cell | undefined | false][]): string[] {
    const present = fields.filter((field): field is [string, Cell] => Boolean(field[1]));
    const width = Math.max(...present.map(([label]) => label.length)) + GAP.length;
    return present.flatMap(([label, value]) =>
      this.width - width < MIN_WIDTH
        ? [this.#paint(label, "dim"), ...this.prose(value, GAP)]
        : this.prose(value, this.#paint(label.padEnd(width), "dim"), " ".repeat(width)),
    );
  }

  header(columns: Column[]): string {
    return this.row(
      columns,
      columns.map(({ title }) => [title, "dim"]),
    );
  }

  row(columns: Column[], cells: Cell[]): string {
    const laidOut = columns.map(({ width, isRight }, index) => {
      const [raw, style] = partsOf(cells[index] ?? "");
      const text = clip(raw, width);
      const padding = " ".repeat(width - stringWidth(text));
      return isRight ? padding + this.#paint(text, style) : this.#paint(text, style) + padding;
    });
    return laidOut.join(GAP).trimEnd();
  }

  /** The width that is left for one more column beside these. */
  roomBeside(columns: Column[]): number {
    return columns.reduce((room, { width }) => room - width - GAP.length, this.width);
  }

  #paint(text: string, style: Style | undefined): string {
    return this.#hasColor && style ? styleText(style, text, { validateStream: false }) : text;
  }
}

const STATUS_STYLES = new Map<string, Style>([
  ["clean", "green"],
  ["flagged", "red"],
  ["gap", "yellow"],
  ["unproven", "yellow"],
  ["cut-short", "yellow"],
  ["unchecked", "yellow"],
  ["recovered", "green"],
  ["error", "red"],
  ["suspended", "yellow"],
]);

export const statusCell = (status: string) => [status, STATUS_STYLES.get(status) ?? "dim"] as const;

/** Joins the blocks that have lines, with a blank line between them. */
export const blocks = (...parts: string[][]): string[] =>
  parts.filter((part) => part.length > 0).flatMap((part, index) => (index ? ["", ...part] : part));

export const textOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");
