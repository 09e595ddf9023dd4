// Version 0.1.0 ran each review in a session and then deleted it. The host keeps a compressed
// transcript of every deleted session, so each review left its digest on disk.
import fs from "node:fs";
import path from "node:path";
import { zstdDecompressSync } from "node:zlib";

/** A lane's transcript is small. Any larger one is the user's, and is not unpacked. */
const MAX_BYTES = 1 << 20;
/** The lane's run id, as the key of its first message. In anyone's text the quotes are escaped. */
const LANE_MESSAGE = /"idempotencyKey":"fractal-reflection:[0-9a-f-]{36}:user"/;

function isLaneArchive(file: string): boolean {
  try {
    if (fs.statSync(file).size > MAX_BYTES) return false;
    const text = zstdDecompressSync(fs.readFileSync(file), { maxOutputLength: MAX_BYTES });
    return LANE_MESSAGE.test(text.toString());
  } catch {
    return false;
  }
}

/** The archives of lanes under the host's state directory. One that cannot be read is left out. */
export const findLaneArchives = (stateDir: string): string[] =>
  fs
    .globSync("agents/*/sessions/*.jsonl.deleted.*.zst", { cwd: stateDir })
    .map((name) => path.join(stateDir, name))
    .filter(isLaneArchive)
    .sort();
