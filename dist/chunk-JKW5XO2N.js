import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  literal,
  object,
  string
} from "./chunk-HMPYAY32.js";
import {
  readJson,
  sha256,
  writeJson
} from "./chunk-FQUXSGRB.js";

// src/ledger/deletions.ts
import fs from "node:fs";
import path from "node:path";
var Deletion = object({
  v: literal(1),
  sessionKey: string(),
  /** Why the last try failed. */
  failure: string().optional()
});
var fileOf = (dir, sessionKey) => path.join(dir, "deleted", `${sha256(sessionKey)}.json`);
var noteDeletion = (dir, sessionKey, failure) => writeJson(fileOf(dir, sessionKey), { v: 1, sessionKey, failure });
var dropDeletion = (dir, sessionKey) => fs.rmSync(fileOf(dir, sessionKey), { force: true });
var readDeletions = (dir) => fs.globSync("deleted/*.json", { cwd: dir }).map((name) => readJson(path.join(dir, name), Deletion)).flatMap((stored) => stored.state === "ok" ? [stored.value] : []);

export {
  noteDeletion,
  dropDeletion,
  readDeletions
};
