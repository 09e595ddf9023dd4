// Columns of secrets, in a Markdown table, a database's output or a CSV file.
import { PASSWORD } from "./names.ts";
import { type Hide, isHarmless, standsOut } from "./values.ts";

const SECRET = String.raw`${PASSWORD}|pwd|secret|token|(?:api|access|private|secret)[ _-]?key|cv[cv]`;
const MAY_HAVE_HEADING = new RegExp(SECRET, "i");
const HEADING = new RegExp(String.raw`^[\s"*\x60]*\w{0,20}[ -]?(?:${SECRET})[\s"*\x60]*$`, "i");
const SEPARATORS = ["|", "│", "\t", ";", ","];
/** What may stand before a row and is none of its cells: a line's number, or the JSON key of the whole text. */
const GUTTER = /^ *\d+(?:→|: ?|\t(?![^\t]*\t))|^.*": ?"(?!,)/;
const MARKDOWN_ROW = /^[\s\d→]*\|/;
/** A table of settings names its secrets, and does not hold them. */
const VARIABLE = /^[A-Z]+(?:_[A-Z]+)+$/;
const RULER = /^[\s|+:=\u2500-\u257f-]+$/;
/** A line break, also as JSON escapes it. */
const LINE_BREAK = /(\n|(?:\\r)?\\n)/;

interface Table {
  separator: string;
  headings: string[];
  secretColumns: number[];
}

const isHeading = (cell: string): boolean => cell.length < 80 && HEADING.test(cell);

/** A separator inside a cell in double quotes belongs to that cell. */
function cellsOf(line: string, separator: string): string[] {
  const cells: string[] = [];
  let isOpen = false;
  for (const piece of line.split(separator)) {
    cells.push(isOpen ? cells.pop() + separator + piece : piece);
    if ((isOpen || /^\s*\\?"/.test(piece)) && piece.split('"').length % 2 === 0) isOpen = !isOpen;
  }
  return cells;
}

function tableHeadedBy(line: string): Table | undefined {
  const head = line.replace(GUTTER, "");
  const separator = SEPARATORS.find((each) => head.includes(each));
  // Neither `| Password | hunter2 |`, nor a sentence, nor a line of code such as `password,`.
  const isOther =
    separator === "," ? /[=(]|, |,$/.test(head) : /=|[;{]$|^\t/.test(head) || head.includes('": ');
  if (!separator || isOther) return undefined;
  const headings = cellsOf(head, separator);
  const secretColumns = headings.flatMap((cell, column) => (isHeading(cell) ? column : []));
  const isPair = headings.filter((cell) => cell.trim()).length <= 2 && /\d/.test(head);
  if (secretColumns.length === 0 || isPair) return undefined;
  return { separator, headings, secretColumns };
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
    // Themes and parsers have tokens too.
    const isToken = /token/i.test(headings[column] ?? "");
    if (isToken && !(/\d/.test(value) && standsOut(value))) return cell;
    return cell.replace(value, () => hide(value, !isToken && extra === 0));
  };
  return cells.map(maskCell).join(separator);
}

/** A table ends at a line that has no separator. */
export function maskColumns(text: string, hide: Hide): string {
  if (!LINE_BREAK.test(text) || !MAY_HAVE_HEADING.test(text)) return text;
  let table: Table | undefined;
  const maskLine = (line: string, index: number, lines: string[]): string => {
    if (index % 2 === 1 || (table && RULER.test(line))) return line;
    const cells = table ? cellsOf(line, table.separator) : [];
    if (table && cells.length > 1) return maskRow(cells, table, hide);
    const isInner = () => MARKDOWN_ROW.test(line) && MARKDOWN_ROW.test(lines[index - 2] ?? "");
    table = MAY_HAVE_HEADING.test(line) && !isInner() ? tableHeadedBy(line) : undefined;
    return line;
  };
  return text.split(LINE_BREAK).map(maskLine).join("");
}
