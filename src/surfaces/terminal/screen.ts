import { styleText } from "node:util";
import { cellsOf, clip, oneLine, plain, widthOf } from "../text.ts";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
/** Text, with or without a style. It need not be trusted. */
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

/** Breaks at spaces and between wide characters, or else where the line is full. */
function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let [line, word] = ["", ""];
  let [lineWidth, wordWidth] = [0, 0];
  const placeWord = () => {
    if (line && lineWidth + wordWidth > width) {
      lines.push(line.trimEnd());
      [line, lineWidth] = ["", 0];
    }
    [line, lineWidth, word, wordWidth] = [line + word, lineWidth + wordWidth, "", 0];
  };
  for (const [char, columns] of cellsOf(oneLine(text))) {
    // Closing punctuation stays with the character before it.
    const startsWord = columns === 2 && !/[，。、；：！？）」』]/.test(char);
    if (char === " " || startsWord || wordWidth + columns > width) placeWord();
    if (char === " ") [line, lineWidth] = [`${line} `, lineWidth + 1];
    else [word, wordWidth] = [word + char, wordWidth + columns];
  }
  placeWord();
  return [...lines, line.trimEnd()];
}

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
    const lines = wrap(text, Math.min(this.width, MAX_PROSE_WIDTH) - hang.length);
    return lines.map((line, index) => (index === 0 ? lead : hang) + this.#paint(line, style));
  }

  /** Never wrapped or cut, so that it can be copied. */
  command(text: string, lead = ""): string {
    return lead + this.#paint(plain(text), "cyan");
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
      const padding = " ".repeat(width - widthOf(text));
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
  ["error", "red"],
  ["suspended", "yellow"],
]);

export const statusCell = (status: string) => [status, STATUS_STYLES.get(status) ?? "dim"] as const;

/** Joins the blocks that have lines, with a blank line between them. */
export const blocks = (...parts: string[][]): string[] =>
  parts.filter((part) => part.length > 0).flatMap((part, index) => (index ? ["", ...part] : part));
