import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  describeIssue,
  hasCode,
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/storage/files.ts
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
var OWNER_ONLY = 384;
var decoder = new TextDecoder();
var decode = (bytes) => decoder.decode(bytes);
var strictDecoder = new TextDecoder("utf-8", { fatal: true });
function decodeStrictly(bytes) {
  try {
    return bytes.includes(0) ? void 0 : strictDecoder.decode(bytes);
  } catch {
    return void 0;
  }
}
var sha256 = (text) => createHash("sha256").update(text).digest("hex");
var expandHome = (file) => file === "~" || file.startsWith("~/") ? path.join(os.homedir(), file.slice(1)) : file;
var isInside = (dir, file) => (path.resolve(file) + path.sep).startsWith(path.join(path.resolve(dir), path.sep));
function ensureDir(dir) {
  fs.mkdirSync(dir, { recursive: true, mode: 448 });
}
function listDir(dir) {
  try {
    return fs.readdirSync(dir);
  } catch (error) {
    if (hasCode(error, "ENOENT")) return [];
    throw error;
  }
}
function writeJson(file, value) {
  ensureDir(path.dirname(file));
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(temporary, `${JSON.stringify(value)}
`, { mode: OWNER_ONLY });
    fs.renameSync(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}
function readJson(file, schema, maxBytes = 1 << 20) {
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) return { state: "missing" };
    if (!stats.isFile()) throw new Error("it is not a regular file");
    if (stats.size > maxBytes) throw new Error(`it is larger than ${maxBytes} bytes`);
    const parsed = schema.safeParse(JSON.parse(decode(fs.readFileSync(file))));
    if (!parsed.success) throw new Error(describeIssue(parsed.error));
    return { state: "ok", value: parsed.data };
  } catch (error) {
    return { state: "unreadable", reason: messageOf(error) };
  }
}

export {
  OWNER_ONLY,
  decode,
  decodeStrictly,
  sha256,
  expandHome,
  isInside,
  ensureDir,
  listDir,
  writeJson,
  readJson
};
