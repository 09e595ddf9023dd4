import path from "node:path";
import type { SidecarConfig } from "../../config/sidecar.ts";
import { dataDir } from "../../host/sdk.ts";
import { statePath } from "../state-path.ts";

/** Outside every workspace, since artifacts hold the conversations of all agents. */
export const defaultDir = (): string => path.join(dataDir(), "artifacts");

/** The original plugin's default, in the main agent's workspace. Our own artifacts found there are moved out. */
export const originalDir = (): string =>
  statePath("workspace/projects/reflective-sidecar/artifacts");

/** Where new artifacts go, and where earlier ones may be. */
export const dirsOf = ({ artifactsDir }: SidecarConfig): [current: string, earlier: string] =>
  artifactsDir ? [statePath(artifactsDir), defaultDir()] : [defaultDir(), originalDir()];
