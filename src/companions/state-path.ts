import path from "node:path";
import { resolveStateDir } from "openclaw/plugin-sdk/state-paths";
import { expandHome } from "../storage/files.ts";

/** A configured path: `~` is the home directory, and a relative one starts at the state directory. */
export const statePath = (file: string): string =>
  path.resolve(resolveStateDir(), expandHome(file));
