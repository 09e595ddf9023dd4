import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  ownFilesIn
} from "./chunk-OZGXEVPQ.js";
import {
  state
} from "./chunk-RXYHGLC6.js";
import {
  dirsOf,
  originalDir
} from "./chunk-A5ONSMDM.js";
import "./chunk-2LMDSULV.js";
import {
  namesSelected
} from "./chunk-EDQRUPBE.js";
import "./chunk-MYB73OMW.js";
import "./chunk-3WCESWVG.js";
import "./chunk-73NRCAAS.js";
import "./chunk-WOXNB376.js";
import "./chunk-EAMZAUQL.js";
import "./chunk-G5INPQBG.js";
import "./chunk-CXLM3TRK.js";
import "./chunk-3AP7WWYE.js";
import "./chunk-7CO5JNCB.js";
import "./chunk-FJ26OPIC.js";
import "./chunk-UGT5FAYN.js";
import "./chunk-DZEABKA6.js";
import "./chunk-MDEWI74E.js";
import "./chunk-HMPYAY32.js";
import "./chunk-FQUXSGRB.js";
import "./chunk-AHUGCJHV.js";
import "./chunk-UOFCCHBS.js";

// src/companions/sidecar/forget.ts
import fs from "node:fs";
var forget = (config, selection, isDryRun) => state.writes(async () => {
  const dirs = [originalDir(), ...dirsOf(config)].filter((dir) => fs.existsSync(dir));
  const failures = [];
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
export {
  forget
};
