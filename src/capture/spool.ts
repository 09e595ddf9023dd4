import fs from "node:fs";
import path from "node:path";
import { isSelected, type Selection } from "../sessions.ts";
import { listDir, readJson, sha256, writeJson } from "../storage/files.ts";
import { type Capture, emptied, SpooledCapture } from "./capture.ts";

/** A run id can be long and full of colons, so its hash names the file. */
const nameOf = (runId: string): string => `${sha256(runId)}.json`;

/** One file for each turn that has no row yet, so that a crash loses none. */
export class Spool {
  readonly #dir: string;

  constructor(dataDir: string) {
    this.#dir = path.join(dataDir, "spool");
  }

  /** Replaces any earlier attempt at the same run. Throws if the disk refuses. */
  put(capture: Capture): void {
    writeJson(path.join(this.#dir, nameOf(capture.runId)), capture);
  }

  has(runId: string): boolean {
    return fs.existsSync(path.join(this.#dir, nameOf(runId)));
  }

  isForgotten(runId: string): boolean {
    const stored = readJson(path.join(this.#dir, nameOf(runId)), SpooledCapture);
    return stored.state === "ok" && stored.value.body.type === "forgotten";
  }

  /** Never throws: an entry left behind is recognised by its row at the next start. */
  remove(runId: string): void {
    try {
      fs.rmSync(path.join(this.#dir, nameOf(runId)), { force: true });
    } catch {}
  }

  /** The turns that can be read. */
  list(): Capture[] {
    return listDir(this.#dir)
      .filter((name) => name.endsWith(".json"))
      .map((name) => readJson(path.join(this.#dir, name), SpooledCapture))
      .flatMap((stored) => (stored.state === "ok" ? [stored.value] : []));
  }

  /** Throws if the disk would refuse a turn. */
  assertWritable(): void {
    const file = path.join(this.#dir, "probe.tmp");
    writeJson(file, {});
    fs.rmSync(file, { force: true });
  }

  /** Erases the words of the selected turns, which keep their claim to a row. Returns their run ids. */
  forget(selection: Selection, isDryRun: boolean): string[] {
    const captures = this.list().filter(
      (capture) => capture.body.type !== "forgotten" && isSelected(selection, capture),
    );
    if (!isDryRun) for (const capture of captures) this.put(emptied(capture, "forgotten"));
    return captures.map(({ runId }) => runId);
  }

  /** What an earlier process left, oldest first. A damaged entry becomes a failed capture. */
  recover(now: number): Capture[] {
    const captures: Capture[] = [];
    for (const name of listDir(this.#dir)) {
      const file = path.join(this.#dir, name);
      if (name.endsWith(".tmp")) fs.rmSync(file, { force: true });
      if (!name.endsWith(".json")) continue;
      const stored = readJson(file, SpooledCapture);
      if (stored.state === "ok") captures.push(stored.value);
      if (stored.state !== "unreadable") continue;
      fs.renameSync(file, `${file}.unreadable`);
      captures.push({
        v: 2,
        runId: `unreadable:${name}`,
        sessionKey: "unknown",
        capturedAt: now,
        isAnswered: true,
        body: { type: "failed", error: `The spooled turn ${name} is damaged: ${stored.reason}` },
      });
    }
    return captures.sort((a, b) => a.capturedAt - b.capturedAt);
  }
}
