import { ZodError } from "zod";
import { describeIssue, messageOf } from "../../errors.ts";
import { NoMatch } from "../../ledger/find.ts";

export const EXIT = { ok: 0, problems: 1, "not-found": 1, usage: 2, unavailable: 3, refused: 4 };

/** Why a command could not do what was asked. The type picks the exit code. */
export class Failure extends Error {
  readonly type: Exclude<keyof typeof EXIT, "ok" | "problems">;

  constructor(type: Failure["type"], message: string) {
    super(message);
    this.type = type;
  }
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof ZodError) return new Failure("usage", describeIssue(error));
  return new Failure(error instanceof NoMatch ? "not-found" : "unavailable", messageOf(error));
}
