// An action claim is an answer's `🌿 FRACTAL ACTION:` block. It names files and keys that must exist.
import fs from "node:fs";
import { hasCode } from "../errors.ts";
import { MASK } from "../secrets/values.ts";
import { readBoundedBytes } from "../storage/bounded-read.ts";
import { decodeStrictly, expandHome } from "../storage/files.ts";

export const ACTION_CLAIM_CHECK = "action-claim";

const LEAF = "🌿";
const MARKER = `${LEAF} FRACTAL ACTION:`;
const MAX_CLAIMS = 20;
const MAX_CLAIM_CHARS = 4_000;
/** The most paths, and the most keys, that are read from one claim. */
const MAX_NAMES = 20;

/** Each claim's text: from a line holding the marker to the next line that starts with a leaf. */
export function parseActionClaims(answer: string): string[] {
  if (!answer.includes(MARKER)) return [];
  const claims: string[][] = [];
  let open: string[] | undefined;
  for (const line of answer.split(/\r?\n/)) {
    if (line.includes(MARKER)) claims.push((open = []));
    else if (line.trimStart().startsWith(LEAF)) open = undefined;
    open?.push(line);
  }
  return claims
    .slice(0, MAX_CLAIMS)
    .map((lines) => lines.join("\n"))
    .map((text) =>
      text.length > MAX_CLAIM_CHARS ? text.slice(0, text.lastIndexOf(" ", MAX_CLAIM_CHARS)) : text,
    );
}

/** True only when the path is known not to exist, in either of Unicode's forms. Being denied a look proves nothing. */
export function isMissing(file: string): boolean {
  function isAbsent(form: string): boolean {
    try {
      return !fs.statSync(file.normalize(form));
    } catch (error) {
      return hasCode(error, "ENOENT") || hasCode(error, "ENOTDIR");
    }
  }
  return !file.includes(MASK) && isAbsent("NFC") && isAbsent("NFD");
}

function namesIn(claim: string, pattern: RegExp): string[] {
  const names = new Set(claim.matchAll(pattern).map((match) => match[1] as string));
  return [...names].slice(0, MAX_NAMES);
}

export interface ClaimResult {
  broken: { claim: string; path: string }[];
  /** Why part of the claim could not be tested. */
  unverifiable?: string;
}

export async function verifyActionClaim(claim: string): Promise<ClaimResult> {
  const paths = namesIn(claim, /`([^`\n]*)`/g).filter((name) => /^~?\//.test(name));
  // A bracket followed by a parenthesis is a Markdown link, not a key.
  const keys = namesIn(claim, /\[([a-z0-9]+(?:-[a-z0-9]+)+)\](?!\()/g);
  const broken: ClaimResult["broken"] = [];
  const present: string[] = [];
  for (const path of paths) {
    if (isMissing(expandHome(path))) {
      broken.push({ claim: `The action claim names ${path}, which does not exist.`, path });
    } else present.push(path);
  }
  if (keys.length === 0) {
    const isAppend = /\b(?:append|added|adding)/i.test(claim);
    return { broken, unverifiable: isAppend ? "it claims an append but names no key" : undefined };
  }
  const [first] = present;
  if (!first) return { broken, unverifiable: paths.length ? undefined : "it names no file" };
  let absent = keys;
  let isComplete = true;
  for (const path of present) {
    const bytes = await readBoundedBytes(expandHome(path));
    const content = bytes && decodeStrictly(bytes);
    if (content === undefined) isComplete = false;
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
