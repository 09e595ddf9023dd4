import fs from "node:fs";
import path from "node:path";
import { text as readText } from "node:stream/consumers";
import { hasCode } from "../../errors.ts";
import { isOwnArtifact } from "./artifacts.ts";

/** An artifact names its session before its transcript begins. */
const HEAD_BYTES = 16_384;

/**
 * Our files in a directory of artifacts, half-written ones included, each with its text before the
 * transcript. A file that cannot be read is passed over, and its error given to `onError`.
 */
export async function* ownFilesIn(dir: string, onError: (error: unknown) => void) {
  for await (const entry of fs.promises.glob("????-??-??/*.json*", {
    cwd: dir,
    withFileTypes: true,
  })) {
    if (!entry.isFile()) continue;
    const file = path.join(entry.parentPath, entry.name);
    const head = await readText(fs.createReadStream(file, { end: HEAD_BYTES })).catch((error) => {
      if (!hasCode(error, "ENOENT")) onError(error);
      return "";
    });
    const [facts = ""] = head.split(',"transcript":', 1);
    if (isOwnArtifact(facts)) yield { file, facts };
  }
}
