import { once } from "node:events";
import fs from "node:fs";
import { pipeline, type Readable } from "node:stream";
import zlib from "node:zlib";
import { hasCode } from "../../errors.ts";

const MAX_LINE_CHARS = 64_000_000;
/** Stops a decompression bomb: a file is refused once past both limits. Transcripts shrink about ten times. */
const MAX_UNPACKED = { ratio: 200, chars: 32_000_000 };

/** Chosen by a file's first bytes. The host packs the transcripts of deleted sessions with zstd. */
const UNPACKERS = [
  ["\x1f\x8b", zlib.createGunzip],
  ["\x28\xb5\x2f\xfd", zlib.createZstdDecompress],
] as const;
const REFUSALS = [
  [
    "SQLite format 3\0",
    "it is a SQLite database. To check the history in OpenClaw's store, run `openclaw fractal audit`",
  ],
  ["PK\x03\x04", "it is a zip archive. Unpack it first"],
] as const;

export interface Line {
  number: number;
  text: string;
}

/** A file's text in pieces, unpacked if it is compressed. */
async function* readText(file: string): AsyncGenerator<string> {
  const raw = fs.createReadStream(file);
  try {
    await once(raw, "readable");
    const head: Buffer | null = raw.read();
    if (!head) return;
    raw.unshift(head);
    const opens = ([magic]: readonly [string, unknown]) =>
      head.toString("latin1", 0, magic.length) === magic;
    const refusal = REFUSALS.find(opens)?.[1];
    if (refusal) throw new Error(refusal);
    const unpacker = UNPACKERS.find(opens)?.[1]();
    // An error reaches the loop below, since `pipeline` destroys the unpacker with it.
    const stream: Readable = unpacker ? pipeline(raw, unpacker, () => {}) : raw;
    let chars = 0;
    for await (const piece of stream.setEncoding("utf8")) {
      if (chars === 0 && piece.startsWith("ustar", 257))
        throw new Error("it is a tar archive. Unpack it first");
      chars += piece.length;
      if (chars > Math.max(MAX_UNPACKED.chars, MAX_UNPACKED.ratio * raw.bytesRead)) {
        throw new Error(
          `it unpacks to over ${MAX_UNPACKED.ratio} times its size, which is the limit`,
        );
      }
      yield piece;
    }
  } catch (error) {
    if (hasCode(error, "ENOENT")) throw new Error("there is no such file", { cause: error });
    if (hasCode(error, "EISDIR")) throw new Error("it is a directory", { cause: error });
    if (hasCode(error, "Z_BUF_ERROR") || hasCode(error, "Z_DATA_ERROR"))
      throw new Error("its compressed data is damaged or cut short", { cause: error });
    throw error;
  } finally {
    raw.destroy();
  }
}

/**
 * The lines of a UTF-8 file that are not blank, trimmed, which also drops a BOM and a CR. It is not
 * `readline`, which holds a line of any length and also breaks at U+2028, a legal character in a
 * JSON string.
 */
export async function* readLines(file: string): AsyncGenerator<Line> {
  let number = 1;
  let open = "";
  for await (const piece of readText(file)) {
    const [first, ...rest] = piece.split("\n");
    open += first;
    if (open.length > MAX_LINE_CHARS) {
      throw new Error(`line ${number} is over the limit of 64 million characters`);
    }
    for (const next of rest) {
      if (open.trim()) yield { number, text: open.trim() };
      number++;
      open = next;
    }
  }
  if (open.trim()) yield { number, text: open.trim() };
}
