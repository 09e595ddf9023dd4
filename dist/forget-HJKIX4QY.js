import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  isOwnArtifact,
  state
} from "./chunk-7ZD4U4JA.js";
import "./chunk-3XAL2KQP.js";
import {
  namesSelected
} from "./chunk-ZL473EAM.js";
import "./chunk-ZCWQ6YNK.js";
import "./chunk-5Y22TJRM.js";
import "./chunk-WFONQEWL.js";
import "./chunk-37HRRNZ5.js";
import "./chunk-CCRM6ZR5.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-BUBFHZ5U.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-M5WJBOKV.js";
import "./chunk-AJWXCIVK.js";
import "./chunk-DNHGPNIC.js";
import "./chunk-YOPSHE3B.js";
import "./chunk-RI3ONCTS.js";
import {
  hasCode
} from "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";

// src/companions/sidecar/forget.ts
import fs from "node:fs";
import path from "node:path";
import { text as readText } from "node:stream/consumers";
var HEAD_BYTES = 16384;
var forget = (dir, selection, isDryRun) => state.writes(async () => {
  let artifacts = 0;
  for await (const entry of fs.promises.glob("????-??-??/*.json*", {
    cwd: dir,
    withFileTypes: true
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
export {
  forget
};
