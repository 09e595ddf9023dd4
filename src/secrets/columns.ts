// Columns of secrets, in a Markdown table, a database's output or a CSV file.
import { PASSWORD } from "./names.ts";
import { type Hide, isHarmless, standsOut } from "./values.ts";

const SECRET = String.raw`${PASSWORD}|pwd|secret|token|(?:api|access|private|secret)[ _-]?key|cv[cv]|\bpass\b|\bpw\b`;
const MAY_HAVE_HEADING = new RegExp(SECRET, "i");
const HEADING = new RegExp(String.raw`^[\s"*\x60]*\w{0,20}[ -]?(?:${SECRET})[\s"*\x60]*$`, "i");
/** Headings that themes, parsers and test reports use too. Under these, only what looks like a secret is one. */
const AMBIGUOUS = /token|\bpass\b/i;
const SEPARATORS = ["|", "│", "\t", ";", ","];
/** Stands for the separator of a table whose columns are lined up with spaces. */
const SPACES = " ";
/** What may stand before a row and is none of its cells: a line's number, or the JSON key of the whole text. */
const GUTTER = /^ *\d+(?:→|: ?(?!\d)|\t(?![^\t]*\t))|^.*": ?"(?!,)/;
const RULER = /^(?=.*[^\s])[\s|+:=\u2500-\u257f-]+$/;
/** A table of settings names its secrets, and does not hold them. */
const VARIABLE = /^[A-Z]+(?:_[A-Z]+)+$/;
/** A CSV file goes on after this many lines that are no row: blank ones, or a note in quotes. */
const MAX_GAP_LINES = 20;

interface Table {
  separator: string;
  headings: string[];
  secretColumns: number[];
  /** Lines since its last row. */
  gap: number;
}

const isHeading = (cell: string): boolean => cell.length < 80 && HEADING.test(cell);
const isDrawn = (separator: string): boolean => "|│ ".includes(separator);

/** A separator inside a cell in double quotes belongs to that cell. */
function cellsOf(line: string, separator: string): string[] {
  const cells: string[] = [];
  let isOpen = false;
  for (const piece of line.split(separator === SPACES ? /(?<=\S) (?= +\S)/ : separator)) {
    cells.push(isOpen ? cells.pop() + separator + piece : piece);
    if ((isOpen || /^\s*\\?"/.test(piece)) && piece.split('"').length % 2 === 0) isOpen = !isOpen;
  }
  return cells;
}

function tableHeadedAt(lines: string[], index: number): Table | undefined {
  const [line = "", next = ""] = lines.slice(index, index + 2);
  if (!MAY_HAVE_HEADING.test(line)) return undefined;
  const head = line.replace(GUTTER, "");
  const separator = SEPARATORS.find((each) => head.includes(each)) ?? (RULER.test(next) && SPACES);
  if (!separator) return undefined;
  const headings = cellsOf(head, separator);
  const isAsWide = (other = "") => cellsOf(other, separator).length === headings.length;
  const above = lines[index - (RULER.test(lines[index - 1] ?? "") ? 2 : 1)] ?? "";
  // A row of data, such as `| Password | hunter2 |`, or the `password` field in a table's description.
  const isData =
    headings.some((cell) => /^\s*\d/.test(cell)) ||
    (headings.filter((cell) => cell.trim()).length <= 2 && /\d/.test(head)) ||
    (separator !== SPACES && isDrawn(separator) && !RULER.test(above) && isAsWide(above));
  const isCode = /=|\w\(|[;{]$|^\t|": |^ .*,$/.test(head);
  const isProse = /, |,$/.test(head) && !(headings.length > 2 && isAsWide(next));
  const secretColumns = headings.flatMap((cell, column) => (isHeading(cell) ? column : []));
  if (secretColumns.length === 0 || isData || isCode || isProse) return undefined;
  return { separator, headings, secretColumns, gap: 0 };
}

function isRowOf({ separator, headings, gap }: Table, line: string, cells: string[]): boolean {
  if (headings.length === 1) return /^\s*\S+\s*$/.test(line);
  // A sentence has a space behind each of its commas.
  const isSpaced = (row: string[]) => row.slice(1).every((cell) => cell.startsWith(" "));
  if (separator === "," && isSpaced(cells) && !isSpaced(headings)) return false;
  return gap === 0 ? cells.length > 1 : cells.length === headings.length;
}

function maskRow(
  cells: string[],
  { separator, headings, secretColumns }: Table,
  hide: Hide,
): string {
  // In a row with too many cells, a separator was not quoted, and the secret may be in any it shifted.
  const extra = Math.max(0, cells.length - headings.length);
  const maskCell = (cell: string, at: number): string => {
    const column = secretColumns.find((each) => at >= each && at <= each + extra);
    const value = cell.trim().replace(/^\\?["`]|\\?["`][,}\]]*$/g, "");
    if (column === undefined || !value || VARIABLE.test(value)) return cell;
    if (!value.includes("@") && isHarmless(value, true)) return cell;
    const isAmbiguous = AMBIGUOUS.test(headings[column] ?? "");
    if (isAmbiguous && !(/\d/.test(value) && standsOut(value))) return cell;
    return cell.replace(value, () => hide(value, !isAmbiguous && extra === 0));
  };
  return cells.map(maskCell).join(separator);
}

function maskLines(lines: string[], hide: Hide): string[] {
  let table: Table | undefined;
  return lines.map((line, index) => {
    if (table && RULER.test(line)) return line;
    const cells = table ? cellsOf(line, table.separator) : [];
    if (table && isRowOf(table, line, cells) && !(table.gap > 0 && cells.some(isHeading))) {
      table.gap = 0;
      return maskRow(cells, table, hide);
    }
    const goesOn = table && !isDrawn(table.separator) && ++table.gap <= MAX_GAP_LINES;
    table = tableHeadedAt(lines, index) ?? (goesOn ? table : undefined);
    return line;
  });
}

/** Also those of a table inside a JSON string, whose line breaks are escaped. */
export function maskColumns(text: string, hide: Hide): string {
  if (!MAY_HAVE_HEADING.test(text)) return text;
  const maskEscaped = (line: string): string =>
    line.includes('"') && line.includes("\\n")
      ? maskLines(line.split(/(?:\\r)?\\n/), hide).join(line.includes("\\r\\n") ? "\\r\\n" : "\\n")
      : line;
  return maskLines(text.split("\n").map(maskEscaped), hide).join("\n");
}
