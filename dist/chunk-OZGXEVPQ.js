import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isOwnArtifact
} from "./chunk-RXYHGLC6.js";
import {
  hasCode
} from "./chunk-AHUGCJHV.js";

// src/companions/sidecar/own-files.ts
import fs from "node:fs";
import path from "node:path";
import { text as readText } from "node:stream/consumers";
var HEAD_BYTES = 16384;
async function* ownFilesIn(dir, onError) {
  for await (const entry of fs.promises.glob("????-??-??/*.json*", {
    cwd: dir,
    withFileTypes: true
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

export {
  ownFilesIn
};
