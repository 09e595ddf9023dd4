import fs from "node:fs";
import path from "node:path";
import { text as readText } from "node:stream/consumers";
import { hasCode } from "../../errors.ts";
import { namesSelected } from "../../ledger/erase.ts";
import type { Selection } from "../../sessions.ts";
import { isOwnArtifact } from "./artifacts.ts";
import { state } from "./state.ts";

/** An artifact names its session before its transcript begins. */
const HEAD_BYTES = 16_384;

/** Deletes our artifacts of these sessions, half-written ones included. It waits for those being written. */
export const forget = (dir: string, selection: Selection, isDryRun: boolean) =>
  state.writes(async () => {
    let artifacts = 0;
    for await (const entry of fs.promises.glob("????-??-??/*.json*", {
      cwd: dir,
      withFileTypes: true,
    })) {
      if (!entry.isFile()) continue;
      const file = path.join(entry.parentPath, entry.name);
      const head = await readText(fs.createReadStream(file, { end: HEAD_BYTES })).catch((error) => {
        if (hasCode(error, "ENOENT")) return "";
        throw error;
      });
      const [facts = ""] = head.split(',"transcript":', 1);
      if (!isOwnArtifact(facts) || !namesSelected(facts, selection)) continue;
      artifacts++;
      if (!isDryRun) fs.rmSync(file, { force: true });
    }
    return { artifacts };
  });
