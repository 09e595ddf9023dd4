import { isHarmless, MASK } from "./values.ts";

/** A cell that heads a column of secrets, in a Markdown table, a database's output or a CSV file. */
const HEADING =
  /^[\s"*]*(?:\w{1,20}[ _])?(?:passwor[dt]|kennwort|contraseña|mot de passe|senha|пароль|パスワード|密码|secret|api[ _]?key)[\s"*]*$/i;
const MAY_HAVE_HEADING = /pass|kennwort|contraseña|senha|пароль|パスワード|密码|secret|key/i;
const SEPARATORS = ["|", "\t", ";", ","];
const isHeading = (cell: string): boolean => cell.length < 80 && HEADING.test(cell);

/** Masks a table's column of secrets. The table ends at a line with another number of cells. */
export function maskColumns(text: string): string {
  if (!text.includes("\n") || !MAY_HAVE_HEADING.test(text)) return text;
  let table: { separator: string; width: number; column: number } | undefined;
  const maskLine = (line: string): string => {
    if (table && /^[\s|+:=-]+$/.test(line)) return line;
    const cells = table ? line.split(table.separator) : [];
    if (table && cells.length === table.width) {
      const cell = cells[table.column] ?? "";
      const value = cell.trim().replace(/^["`]|["`]$/g, "");
      if (!value || isHarmless(value)) return line;
      return cells.with(table.column, cell.replace(value, MASK)).join(table.separator);
    }
    const separator = SEPARATORS.find((each) => line.includes(each)) ?? "\n";
    const headings = line.split(separator);
    const column = headings.findIndex(isHeading);
    // Neither `| Password | hunter2 |`, nor a sentence, nor a line of code such as `password,`.
    const isHead = column >= 0 && headings.length > 1 && !/[\d=(]|, |[,;]$|^\t/.test(line);
    table = isHead ? { separator, width: headings.length, column } : undefined;
    return line;
  };
  return text.split("\n").map(maskLine).join("\n");
}
