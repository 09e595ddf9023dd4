import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  withLock
} from "./chunk-BUBFHZ5U.js";
import {
  isRecord
} from "./chunk-UGT5FAYN.js";
import {
  array,
  custom,
  literal,
  looseObject
} from "./chunk-YOPSHE3B.js";
import {
  OWNER_ONLY,
  readJson,
  writeJson
} from "./chunk-RI3ONCTS.js";

// src/companions/proactivity/store.ts
import fs from "node:fs";
var MAX_STORE_BYTES = 128 * 1024 * 1024;
var rows = () => array(custom(isRecord, "expected an object")).nullish().transform((found) => found ?? []);
var Data = looseObject({
  fractalVersion: literal(1, "it was written by a newer version").optional(),
  goals: rows(),
  attempts: rows()
});
var Store = class {
  #file;
  constructor(file) {
    this.#file = fs.existsSync(file) ? fs.realpathSync(file) : file;
  }
  /** Throws if the file exists and cannot be understood. */
  read() {
    const stored = readJson(this.#file, Data, MAX_STORE_BYTES);
    if (stored.state === "missing") return { goals: [], attempts: [] };
    if (stored.state === "ok") return stored.value;
    throw new Error(
      `${this.#file} is unreadable (${stored.reason}). It was left as it is: repair it or move it away.`
    );
  }
  /** Applies a change under a lock. If the change throws, nothing is written. */
  update(change) {
    return withLock(this.#file, () => {
      const data = this.read();
      const result = change(data);
      if (!data.fractalVersion) this.#keepOriginal();
      writeJson(this.#file, { ...data, fractalVersion: 1 });
      return result;
    });
  }
  /** The audit is bounded from here on, so the original plugin's file is first kept whole. */
  #keepOriginal() {
    if (!fs.existsSync(this.#file)) return;
    let copy = `${this.#file}.original`;
    for (let nth = 2; fs.existsSync(copy); nth++) copy = `${this.#file}.original-${nth}`;
    const bytes = fs.readFileSync(this.#file);
    try {
      fs.writeFileSync(copy, bytes, { mode: OWNER_ONLY });
    } catch (error) {
      fs.rmSync(copy, { force: true });
      throw error;
    }
  }
};

export {
  Store
};
