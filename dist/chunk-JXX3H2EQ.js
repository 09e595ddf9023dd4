import {
  describeIssue,
  hasCode,
  messageOf
} from "./chunk-WXIFWEVQ.js";

// src/identity.ts
import path from "node:path";
var PLUGIN_ID = "tinkerclaw-fractal-reflection";
var PLUGIN_NAME = "Fractal Reflection";
var PLUGIN_DESCRIPTION = "Reviews every finished turn with a read-only reviewer, re-checks its evidence and keeps a ledger.";
var CLI_COMMAND = {
  name: "fractal",
  description: "See and control the reviews of agent turns",
  hasSubcommands: true
};
var ENTRY_PATH = `plugins.entries.${PLUGIN_ID}`;
var dataDirIn = (stateDir) => path.join(stateDir, "data", "fractal");

// src/storage/files.ts
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path2 from "node:path";
var OWNER_ONLY = 384;
var decoder = new TextDecoder();
var decode = (bytes) => decoder.decode(bytes);
var sha256 = (text) => createHash("sha256").update(text).digest("hex");
var expandHome = (file) => file === "~" || file.startsWith("~/") ? path2.join(os.homedir(), file.slice(1)) : file;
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
  ensureDir(path2.dirname(file));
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

// src/json.ts
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function tryParseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var sortKeys = (_key, value) => isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1)) : value;
var stableJson = (value) => JSON.stringify(value, sortKeys);

export {
  PLUGIN_ID,
  PLUGIN_NAME,
  PLUGIN_DESCRIPTION,
  CLI_COMMAND,
  ENTRY_PATH,
  dataDirIn,
  OWNER_ONLY,
  decode,
  sha256,
  expandHome,
  ensureDir,
  listDir,
  writeJson,
  readJson,
  isRecord,
  tryParseJson,
  stableJson
};
