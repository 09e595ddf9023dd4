import fs from "node:fs";
import type { SidecarConfig } from "../../config/sidecar.ts";
import { namesSelected } from "../../ledger/erase.ts";
import type { Selection } from "../../sessions.ts";
import { dirsOf, originalDir } from "./directories.ts";
import { ownFilesIn } from "./own-files.ts";
import { state } from "./state.ts";

/**
 * Deletes our artifacts of these sessions from the configured directory and from both defaults,
 * half-written ones included. It waits for those being written or moved.
 */
export const forget = (config: SidecarConfig, selection: Selection, isDryRun: boolean) =>
  state.writes(async () => {
    const dirs = [originalDir(), ...dirsOf(config)].filter((dir) => fs.existsSync(dir));
    const failures: unknown[] = [];
    let artifacts = 0;
    for (const dir of new Set(dirs.map((each) => fs.realpathSync(each)))) {
      for await (const { file, facts } of ownFilesIn(dir, (error) => failures.push(error))) {
        if (!namesSelected(facts, selection)) continue;
        artifacts++;
        if (!isDryRun) fs.rmSync(file, { force: true });
      }
    }
    if (failures.length > 0) throw failures[0];
    return { artifacts };
  });
