import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  dataDir
} from "./chunk-73NRCAAS.js";
import {
  statePath
} from "./chunk-WOXNB376.js";

// src/companions/sidecar/directories.ts
import path from "node:path";
var defaultDir = () => path.join(dataDir(), "artifacts");
var originalDir = () => statePath("workspace/projects/reflective-sidecar/artifacts");
var dirsOf = ({ artifactsDir }) => artifactsDir ? [statePath(artifactsDir), defaultDir()] : [defaultDir(), originalDir()];

export {
  defaultDir,
  originalDir,
  dirsOf
};
