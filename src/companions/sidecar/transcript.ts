import { setImmediate as yieldToLoop } from "node:timers/promises";
import { redactorForTurn } from "../../record/secrets.ts";
import { plainText } from "../../secrets/controls.ts";
import { excerpt } from "../../turn/excerpt.ts";
import { renderArgs } from "../../turn/render-args.ts";
import type { Exchange, Redact, ToolCall } from "../../turn/turn.ts";

const MAX_PROSE_CHARS = 32_000;
const MAX_CALLS = 200;
const MAX_CALL_PART_CHARS = 8_000;
/** For the arguments and results of all calls together. */
const MAX_CALLS_CHARS = 200_000;

export interface Transcript extends Omit<Exchange, "calls" | "remarks" | "isWake" | "job"> {
  /** The record is partial, and `partial` says why. */
  hidesCalls?: true;
  remarks: string;
  calls: (Omit<ToolCall, "args"> & { args: string })[];
  omittedCalls: number;
}

/** An excerpt drops blank lines, so prose that needs no cut is taken whole. */
const prose = (text: string, redact: Redact): string =>
  text.length > MAX_PROSE_CHARS ? excerpt(text, MAX_PROSE_CHARS, redact) : redact(plainText(text));

/** The turn, redacted and bounded. It yields between calls, so a long turn stalls no other. */
export async function buildTranscript(turn: Exchange, base: Redact): Promise<Transcript> {
  const redact = redactorForTurn(turn, base);
  const omittedCalls = Math.max(0, turn.calls.length - MAX_CALLS);
  const kept = turn.calls.toSpliced(MAX_CALLS / 2, omittedCalls);
  const limit = Math.min(MAX_CALL_PART_CHARS, Math.floor(MAX_CALLS_CHARS / (2 * kept.length)));
  const calls: Transcript["calls"] = [];
  for (const call of kept) {
    await yieldToLoop();
    calls.push({
      ...call,
      name: excerpt(call.name, 200, redact),
      args: excerpt(renderArgs(call.args), limit, redact),
      result: excerpt(call.result, limit, redact),
    });
  }
  return {
    ask: prose(turn.ask, redact),
    images: turn.images,
    calls,
    omittedCalls,
    hidesCalls: turn.partial && true,
    partial: turn.partial,
    remarks: prose(turn.remarks.join("\n\n"), redact),
    answer: prose(turn.answer, redact),
    ending: turn.ending,
    error: turn.error && excerpt(turn.error, MAX_CALL_PART_CHARS, redact),
  };
}
