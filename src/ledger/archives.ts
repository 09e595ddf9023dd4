import fs from "node:fs";
import path from "node:path";
import { setImmediate as yieldToLoop } from "node:timers/promises";
import * as z from "zod";
import { readJson, writeJson } from "../storage/files.ts";
import { type Archive, ROTATE_BYTES } from "./files.ts";
import { Segment } from "./segment.ts";

const SEARCH_CHUNK_BYTES = 256 * 1024;

/** Whether the archive holds each of these JSON strings. It is far cheaper than parsing. */
export async function mentions({ file }: Archive, values: string[]): Promise<boolean> {
  let missing = values.map((value) => Buffer.from(JSON.stringify(value)));
  if (missing.length === 0) return true;
  const overlap = Math.max(...missing.map((needle) => needle.length));
  const buffer = Buffer.allocUnsafe(SEARCH_CHUNK_BYTES + overlap);
  await using handle = await fs.promises.open(file);
  for (let position = 0; missing.length > 0; position += SEARCH_CHUNK_BYTES) {
    const { bytesRead } = await handle.read({ buffer, position });
    if (bytesRead === 0) return false;
    missing = missing.filter((needle) => !buffer.subarray(0, bytesRead).includes(needle));
  }
  return true;
}

const Index = z.object({
  v: z.literal(2),
  size: z.number(),
  recurrences: z.array(z.tuple([z.string(), z.number()])),
});

/** An archive's `Segment.recurrences`. They are cached in `index/`, which may be deleted. */
export async function recurrencesIn({ file }: Archive): Promise<Map<string, number>> {
  await yieldToLoop();
  const indexFile = path.join(path.dirname(file), "index", `${path.basename(file, ".jsonl")}.json`);
  const { size, ino } = fs.statSync(file);
  const index = readJson(indexFile, Index, 2 * ROTATE_BYTES);
  if (index.state === "ok" && index.value.size === size) return new Map(index.value.recurrences);
  const { recurrences } = await new Segment().follow(file);
  try {
    // `forget` may have rewritten the archive meanwhile, and its old text must not come back.
    if (fs.statSync(file).ino === ino)
      writeJson(indexFile, { v: 2, size, recurrences: [...recurrences] });
  } catch {
    // Without the cache the counts are still right, only slower.
  }
  return recurrences;
}
