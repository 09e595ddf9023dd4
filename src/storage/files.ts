import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type * as z from "zod";
import { describeIssue, hasCode, messageOf } from "../errors.ts";

export const OWNER_ONLY = 0o600;

const decoder = new TextDecoder();
/** UTF-8 to text, without a leading BOM. */
export const decode = (bytes: Uint8Array): string => decoder.decode(bytes);

const strictDecoder = new TextDecoder("utf-8", { fatal: true });
/** Like `decode`, for a text that must be read right or not at all. Undefined if it is not UTF-8. */
export function decodeStrictly(bytes: Uint8Array): string | undefined {
  try {
    // UTF-16 with no BOM can be valid UTF-8, but no text holds a zero byte.
    return bytes.includes(0) ? undefined : strictDecoder.decode(bytes);
  } catch {
    return undefined;
  }
}

export const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

export const expandHome = (file: string): string =>
  file === "~" || file.startsWith("~/") ? path.join(os.homedir(), file.slice(1)) : file;

/** Whether a path is a directory or lies below it. Links are not followed. */
export const isInside = (dir: string, file: string): boolean =>
  (path.resolve(file) + path.sep).startsWith(path.join(path.resolve(dir), path.sep));

export function ensureDir(dir: string): void {
  fs.mkdirSync(dir, { recursive: true, mode: 0o700 });
}

/** A directory's entries; none if it does not exist. */
export function listDir(dir: string): string[] {
  try {
    return fs.readdirSync(dir);
  } catch (error) {
    if (hasCode(error, "ENOENT")) return [];
    throw error;
  }
}

/**
 * Replaces a file atomically, for its owner only. Synchronous, so that what a caller has recorded
 * survives a kill in the very next tick.
 */
export function writeJson(file: string, value: unknown): void {
  ensureDir(path.dirname(file));
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(temporary, `${JSON.stringify(value)}\n`, { mode: OWNER_ONLY });
    fs.renameSync(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

export type Stored<T> =
  | { state: "ok"; value: T }
  | { state: "missing" }
  | { state: "unreadable"; reason: string };

/** Tells a missing file from a damaged one, which callers must not mistake for empty. */
export function readJson<T>(file: string, schema: z.ZodType<T>, maxBytes = 1 << 20): Stored<T> {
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
