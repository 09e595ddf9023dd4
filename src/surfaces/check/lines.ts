import fs from "node:fs";
import { hasCode } from "../../errors.ts";

const MAX_LINE_CHARS = 64_000_000;

export interface Line {
  number: number;
  text: string;
}

/**
 * The lines of a UTF-8 file, trimmed, which also drops a BOM and a CR. It is not `readline`, which
 * holds a line of any length and also breaks at U+2028, a legal character in a JSON string.
 */
export async function* readLines(file: string): AsyncGenerator<Line> {
  let number = 1;
  let open = "";
  try {
    for await (const chunk of fs.createReadStream(file, "utf8")) {
      const [first, ...rest] = (chunk as string).split("\n");
      open += first;
      if (open.length > MAX_LINE_CHARS) {
        throw new Error(`line ${number} is over the limit of 64 million characters`);
      }
      for (const next of rest) {
        yield { number: number++, text: open.trim() };
        open = next;
      }
    }
  } catch (error) {
    if (hasCode(error, "ENOENT")) throw new Error("there is no such file", { cause: error });
    if (hasCode(error, "EISDIR")) throw new Error("it is a directory", { cause: error });
    throw error;
  }
  yield { number, text: open.trim() };
}
