import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  coveringOf
} from "./chunk-MDEWI74E.js";
import {
  literal,
  number,
  object
} from "./chunk-HMPYAY32.js";
import {
  readJson,
  sha256,
  writeJson
} from "./chunk-FQUXSGRB.js";

// src/ledger/forgotten.ts
import fs from "node:fs";
import path from "node:path";
var Mark = object({ v: literal(1), at: number() });
var dirIn = (dir) => path.join(dir, "forgotten");
var filesOf = (dir, { agents = [], sessions = [] }) => [...agents.map((id) => `agent ${id}`), ...sessions.map((key) => `session ${key}`)].map(
  (name) => path.join(dirIn(dir), `${sha256(name)}.json`)
);
function markForgotten(dir, selection, at) {
  for (const file of filesOf(dir, selection)) writeJson(file, { v: 1, at });
}
var isAnyForgotten = (dir) => fs.existsSync(dirIn(dir));
var wasNamed = (dir, selection) => filesOf(dir, selection).some((file) => fs.existsSync(file));
function forgottenAt(dir, source) {
  const times = filesOf(dir, coveringOf(source)).filter((file) => fs.existsSync(file)).map((file) => {
    const mark = readJson(file, Mark);
    return mark.state === "ok" ? mark.value.at : fs.statSync(file).mtimeMs;
  });
  return Math.max(0, ...times);
}

export {
  markForgotten,
  isAnyForgotten,
  wasNamed,
  forgottenAt
};
