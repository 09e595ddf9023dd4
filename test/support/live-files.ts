// Readers for files that a running gateway may be writing at that very moment.
import fs from "node:fs";
import path from "node:path";

/** The finished lines of a log; none if it does not exist yet. */
export const linesOf = (file) =>
  fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n").slice(0, -1) : [];

/**
 * `[name, value]` for each `.json` file below `dir`, by name. Leaves out a temporary file, which
 * may be renamed before it is read, and an empty one, which only reserves its name.
 */
export const jsonFilesIn = (dir) =>
  fs
    .globSync("**/*.json", { cwd: dir })
    .sort()
    .map((name) => [name, fs.readFileSync(path.join(dir, name), "utf8")])
    .filter(([, text]) => text)
    .map(([name, text]) => [name, JSON.parse(text)]);
