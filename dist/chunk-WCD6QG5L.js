import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  Failure
} from "./chunk-7V7JAKIV.js";
import {
  METHODS
} from "./chunk-5376W6XI.js";

// src/surfaces/cli/client.ts
var ABSENCES = {
  down: "The gateway is not running",
  silent: "The gateway does not answer",
  "no-plugin": "The gateway has not loaded the plugin"
};
var Absent = class extends Failure {
  absence;
  constructor(absence, detail) {
    super("unavailable", `${ABSENCES[absence]}.${detail ? ` ${detail}` : ""}`);
    this.absence = absence;
  }
};
var Client = class {
  /** Why the files are in use, once they are. */
  absence;
  #request;
  #files;
  /** Give `files` only if they belong to the gateway that `request` reaches. */
  constructor(request, files) {
    this.#request = request;
    this.#files = files;
  }
  async call(name, params = {}) {
    const { scope, call } = METHODS[name];
    if (!this.absence) {
      try {
        return await this.#request(name, params, scope);
      } catch (error) {
        if (!(error instanceof Absent && this.#files) || name === "fractal.correct") throw error;
        if (error.absence === "silent" && name === "fractal.forget") throw error;
        this.absence = error.absence;
      }
    }
    return call(this.#files, params);
  }
};

export {
  ABSENCES,
  Absent,
  Client
};
