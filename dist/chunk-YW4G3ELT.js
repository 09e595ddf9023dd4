import {
  expandHome
} from "./chunk-JXX3H2EQ.js";

// src/companions/state-path.ts
import path from "node:path";
import { resolveStateDir } from "openclaw/plugin-sdk/state-paths";
var statePath = (file) => path.resolve(resolveStateDir(), expandHome(file));

export {
  statePath
};
