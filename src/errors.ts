import type { ZodError } from "zod";

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const hasCode = (error: unknown, code: string): boolean =>
  error instanceof Error && "code" in error && error.code === code;

export interface Logger {
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

/** The first thing wrong with a value, on one line. */
export function describeIssue({ issues: [issue] }: ZodError): string {
  return [issue?.path.join("."), issue?.message].filter(Boolean).join(": ");
}
