import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  expandHome
} from "./chunk-FQUXSGRB.js";

// src/companions/state-path.ts
import path from "node:path";
import { resolveStateDir } from "openclaw/plugin-sdk/state-paths";
var statePath = (file) => path.resolve(resolveStateDir(), expandHome(file));

export {
  statePath
};
