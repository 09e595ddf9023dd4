import fs from "node:fs";
import path from "node:path";
import type * as z from "zod";
import { listDir, readJson, sha256, writeJson } from "../../storage/files.ts";
import { Group, Id, Membership, Round, State, Trajectory } from "./records.ts";

const MAX_FILE_BYTES = 8 << 20;

export const hash = (...parts: (string | number)[]): string =>
  sha256(JSON.stringify(parts)).slice(0, 20);

/**
 * One of our files. All access is synchronous and nothing is cached, so the plugin's copies in a
 * process cannot overtake one another between a read and a write.
 */
export class StoredFile<T> {
  readonly path: string;
  readonly #schema: z.ZodType<T>;

  constructor(file: string, schema: z.ZodType<T>) {
    this.path = file;
    this.#schema = schema;
  }

  /** Undefined if it is missing, damaged or someone else's. */
  peek(): T | undefined {
    const stored = readJson(this.path, this.#schema, MAX_FILE_BYTES);
    return stored.state === "ok" ? stored.value : undefined;
  }

  /** Undefined if it is missing. Throws if it is damaged or someone else's. */
  read(): T | undefined {
    const stored = readJson(this.path, this.#schema, MAX_FILE_BYTES);
    if (stored.state !== "unreadable") return stored.state === "ok" ? stored.value : undefined;
    throw new Error(
      `${this.path} is damaged or not this plugin's (${stored.reason}), and was left alone. Repair or move it, or use a new explorationGroupKey.`,
    );
  }

  /** Throws rather than replace a file that is not ours. */
  write(value: T): void {
    this.read();
    writeJson(this.path, value);
  }

  /** Leaves a file that is not ours. */
  remove(): void {
    if (this.peek()) fs.rmSync(this.path);
  }
}

export class Store {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  group = (id: string) => this.#file(Group, "groups", id);
  round = (groupId: string, index: number) => this.#file(Round, "rounds", groupId, `${index}`);
  state = (groupId: string, index: number) => this.#file(State, "states", groupId, `${index}`);
  trajectory = (id: string) => this.#file(Trajectory, "trajectories", id);
  membership = (sessionKey: string) => this.#file(Membership, "sessions", hash(sessionKey));

  groupIds = (): string[] => this.#idsIn("groups");

  /** Whether no file or directory, ours or not, has this group's name. */
  isFree(groupId: string): boolean {
    const names = [this.group(groupId).path, ...this.#dirsOf(groupId)];
    return !names.some((name) => fs.lstatSync(name, { throwIfNoEntry: false }));
  }

  removeGroup({ id, trajectories }: Group): void {
    for (const name of this.#idsIn("sessions")) {
      const file = this.#file(Membership, "sessions", name);
      if (file.peek()?.groupId === id) file.remove();
    }
    for (const trajectory of trajectories) this.trajectory(trajectory.id).remove();
    for (const dir of ["rounds", "states"] as const) {
      for (const name of this.#idsIn(dir, id)) {
        this.#file<unknown>(dir === "rounds" ? Round : State, dir, id, name).remove();
      }
    }
    for (const dir of this.#dirsOf(id)) {
      if (fs.existsSync(dir) && listDir(dir).length === 0) fs.rmdirSync(dir);
    }
    this.group(id).remove();
  }

  #dirsOf(groupId: string): string[] {
    return ["rounds", "states"].map((dir) => path.join(this.#root, dir, groupId));
  }

  #idsIn(...parts: string[]): string[] {
    return listDir(path.join(this.#root, ...parts))
      .flatMap((name) => (name.endsWith(".json") ? [path.basename(name, ".json")] : []))
      .filter((name) => Id.safeParse(name).success);
  }

  #file<T>(schema: z.ZodType<T>, ...parts: string[]): StoredFile<T> {
    return new StoredFile(`${path.join(this.#root, ...parts)}.json`, schema);
  }
}
