import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  readBoundedBytes
} from "./chunk-2LMDSULV.js";
import {
  decodeStrictly,
  expandHome
} from "./chunk-FQUXSGRB.js";
import {
  hasCode
} from "./chunk-AHUGCJHV.js";
import {
  MASK
} from "./chunk-RS7AFDY7.js";

// src/checks/action-claims.ts
import fs from "node:fs";
var ACTION_CLAIM_CHECK = "action-claim";
var LEAF = "\u{1F33F}";
var MARKER = `${LEAF} FRACTAL ACTION:`;
var MAX_CLAIMS = 20;
var MAX_CLAIM_CHARS = 4e3;
var MAX_NAMES = 20;
function parseActionClaims(answer) {
  if (!answer.includes(MARKER)) return [];
  const claims = [];
  let open;
  for (const line of answer.split(/\r?\n/)) {
    if (line.includes(MARKER)) claims.push(open = []);
    else if (line.trimStart().startsWith(LEAF)) open = void 0;
    open?.push(line);
  }
  return claims.slice(0, MAX_CLAIMS).map((lines) => lines.join("\n")).map(
    (text) => text.length > MAX_CLAIM_CHARS ? text.slice(0, text.lastIndexOf(" ", MAX_CLAIM_CHARS)) : text
  );
}
function isMissing(file) {
  function isAbsent(form) {
    try {
      return !fs.statSync(file.normalize(form));
    } catch (error) {
      return hasCode(error, "ENOENT") || hasCode(error, "ENOTDIR");
    }
  }
  return !file.includes(MASK) && isAbsent("NFC") && isAbsent("NFD");
}
function namesIn(claim, pattern) {
  const names = new Set(claim.matchAll(pattern).map((match) => match[1]));
  return [...names].slice(0, MAX_NAMES);
}
async function verifyActionClaim(claim) {
  const paths = namesIn(claim, /`([^`\n]*)`/g).filter((name) => /^~?\//.test(name));
  const keys = namesIn(claim, /\[([a-z0-9]+(?:-[a-z0-9]+)+)\](?!\()/g);
  const broken = [];
  const present = [];
  for (const path of paths) {
    if (isMissing(expandHome(path))) {
      broken.push({ claim: `The action claim names ${path}, which does not exist.`, path });
    } else present.push(path);
  }
  if (keys.length === 0) {
    const isAppend = /\b(?:append|added|adding)/i.test(claim);
    return { broken, unverifiable: isAppend ? "it claims an append but names no key" : void 0 };
  }
  const [first] = present;
  if (!first) return { broken, unverifiable: paths.length ? void 0 : "it names no file" };
  let absent = keys;
  let isComplete = true;
  for (const path of present) {
    const bytes = await readBoundedBytes(expandHome(path));
    const content = bytes && decodeStrictly(bytes);
    if (content === void 0) isComplete = false;
    else absent = absent.filter((key) => !content.includes(key));
  }
  if (absent.length > 0 && !isComplete) {
    return { broken, unverifiable: "a file it names is not a UTF-8 file of at most 2 MiB" };
  }
  for (const key of absent) {
    broken.push({ claim: `The claimed key [${key}] is in none of the files named.`, path: first });
  }
  return { broken };
}

export {
  ACTION_CLAIM_CHECK,
  parseActionClaims,
  isMissing,
  verifyActionClaim
};
