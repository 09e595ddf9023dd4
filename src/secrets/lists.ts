// Secrets that stand in a list under one heading, with no name of their own.
import { PASSWORD } from "./names.ts";
import type { Hide } from "./values.ts";

const RECOVERY_CODES =
  /((?:recovery|backup) codes[^\n]{0,200}\n)((?:[ \t]{0,8}(?:\d\d?\. |[*-] )?[A-Za-z\d][A-Za-z\d -]{6,80}(?:\n|$)|\n){1,30})/gi;
const CODE = /(?=[A-Za-z-]{0,20}\d)[A-Za-z\d]{4,10}(?:-[A-Za-z\d]{4,10})*/g;
/** Every value of a Kubernetes Secret is one, whatever its key. */
const SECRET_DATA = /^( *)(?:data|stringData):\n(?:\1 +[^\n]*(?:\n|$)){1,200}/gm;
const DATA_VALUE = /(?<=: {1,8}["']?)[^\s"'|>{$][^\n"']*/g;

const INSERT = /(\binsert into [^\s(]{1,100} ?\()([^()]{1,1000})(\)\s+values\s*)([^]*?(?:\);|$))/gi;
const SQL_VALUE = /'(?:[^']|'')*'|[^\s(),']+/g;
const SQL_ROW = /\((?:[^()']|'[^']*'|\(\))*\)/g;
const SECRET_COLUMN = new RegExp(`(?:${PASSWORD}|secret|token|api_?key)\\W*$`, "i");

function maskInserts(text: string, hide: Hide): string {
  return text.replace(
    INSERT,
    (_, opening: string, names: string, between: string, rows: string) => {
      const isSecret = names.split(",").map((name) => SECRET_COLUMN.test(name));
      const maskRow = (row: string): string => {
        let column = 0;
        return row.replace(SQL_VALUE, (value) =>
          isSecret[column++] && value.startsWith("'")
            ? `'${hide(value.slice(1, -1), true)}'`
            : value,
        );
      };
      return (
        opening +
        names +
        between +
        (isSecret.includes(true) ? rows.replace(SQL_ROW, maskRow) : rows)
      );
    },
  );
}

export function maskLists(text: string, hide: Hide): string {
  const masked = maskInserts(text, hide).replace(
    RECOVERY_CODES,
    (_, heading: string, codes: string) =>
      heading + codes.replace(CODE, (code) => hide(code, true)),
  );
  if (!/^ *kind: Secret$/m.test(masked)) return masked;
  const maskDocument = (document: string): string =>
    /^ *kind: Secret$/m.test(document)
      ? document.replace(SECRET_DATA, (data) => data.replace(DATA_VALUE, (value) => hide(value)))
      : document;
  return masked.split("\n---\n").map(maskDocument).join("\n---\n");
}
