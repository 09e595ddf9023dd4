import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { zstdDecompressSync } from "node:zlib";

const ZSTD_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);

/** The bytes, and whatever is compressed in them, such as an archive or a blob in a database. */
function* layersOf(bytes) {
  yield bytes;
  for (let at = bytes.indexOf(ZSTD_MAGIC); at >= 0; at = bytes.indexOf(ZSTD_MAGIC, at + 1)) {
    try {
      yield zstdDecompressSync(bytes.subarray(at));
    } catch {
      // The magic number also occurs by chance.
    }
  }
}

/**
 * A database is read by another process. Commands run by the tests keep the host's open in this one,
 * and closing any descriptor of a file drops the process's locks on it, which corrupts the database.
 */
function read(file) {
  if (file.includes(".sqlite")) return spawnSync("cat", [file], { maxBuffer: Infinity }).stdout;
  return fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
}

/** Installed packages are left out. */
function filesBelow(dir) {
  const exclude = ({ name }) => name === "node_modules";
  return fs
    .globSync(["**/*", "**/.*/**/*"], { cwd: dir, withFileTypes: true, exclude })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.join(parentPath, name));
}

/** The files below `dir` that hold `text`, plainly or compressed. */
export const filesHolding = (dir, text) =>
  filesBelow(dir).filter((file) => layersOf(read(file)).some((layer) => layer.includes(text)));

/** Those of `texts` that some file below `dir` holds. Each file is read once. */
export function textsHeldIn(dir, texts) {
  const layers = filesBelow(dir).flatMap((file) => [...layersOf(read(file))]);
  return texts.filter((text) => layers.some((layer) => layer.includes(text)));
}
