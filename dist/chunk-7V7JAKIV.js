import { createRequire } from "node:module"; const require = createRequire(import.meta.url);
import {
  NoMatch
} from "./chunk-QDZ6POMJ.js";
import {
  ZodError
} from "./chunk-HMPYAY32.js";
import {
  describeIssue,
  messageOf
} from "./chunk-AHUGCJHV.js";

// src/surfaces/cli/failure.ts
var EXIT = { ok: 0, problems: 1, "not-found": 1, usage: 2, unavailable: 3, refused: 4 };
var Failure = class extends Error {
  type;
  constructor(type, message) {
    super(message);
    this.type = type;
  }
};
function asFailure(error) {
  if (error instanceof Failure) return error;
  if (error instanceof ZodError) return new Failure("usage", describeIssue(error));
  return new Failure(error instanceof NoMatch ? "not-found" : "unavailable", messageOf(error));
}

export {
  EXIT,
  Failure,
  asFailure
};
